-- Stands for a host program's own migrations, in Flyway's default location.
CREATE TABLE customer (id INT PRIMARY KEY);

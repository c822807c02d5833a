-- The host's own table, named like one of the ledger's.
CREATE TABLE report (complaint VARCHAR NOT NULL);

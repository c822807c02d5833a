<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.triage</groupId>
    <artifactId>triage</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>stand-in</artifactId>
  <description>A loopback stand-in for the Claude API, for tests</description>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.postgame</groupId>
    <artifactId>postgame</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>postgame-example-game</artifactId>
  <name>Postgame example game</name>
  <description>A made-up kart race, as a plug-in. It is tested, and not part of Postgame.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.postgame</groupId>
      <artifactId>postgame-core</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.postgame</groupId>
      <artifactId>postgame-app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>kart</finalName>
  </build>
</project>

@echo off
rem Runs Postgame. Drop a folder, an archive or a log on this file to open its report.
rem In a checkout it first builds Postgame, if that is missing or older than its sources.
setlocal
set "POSTGAME_HOME=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem Anything but a command or a flag is a path that was dropped here.
set "DROPPED="
if exist "%~1" set "DROPPED=yes"
for %%C in (analyze matches validate events state mapping generate import query export remove site) do if "%~1"=="%%C" set "DROPPED="

rem Java 8 does not know this flag, so it counts as missing too.
"%JAVA%" --version >nul 2>nul
if errorlevel 1 goto no_java

set "JAR=%POSTGAME_HOME%postgame.jar"
if exist "%JAR%" goto run
set "JAR=%POSTGAME_HOME%app\target\postgame.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:POSTGAME_HOME; $built = (Get-Item app\target\postgame.jar).LastWriteTime; $sources = @(Get-Item pom.xml, core\pom.xml, app\pom.xml) + @(Get-ChildItem core\src\main, app\src\main -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Postgame... 1>&2
call mvn -B -q -f "%POSTGAME_HOME%pom.xml" -Dquick -Dmaven.test.skip=true -pl app -am package 1>&2 <nul
if not errorlevel 1 goto run
echo postgame: the build failed. It needs Maven and a JDK, version 17 or newer. 1>&2
goto failed

:run
chcp 65001 <nul >nul
set "FLAGS=-XX:+UseSerialGC -Xms64m -Xmn24m -XX:MinHeapFreeRatio=60 -XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=100 %JAVA_OPTS% %POSTGAME_OPTS%"
if defined DROPPED goto open
"%JAVA%" %FLAGS% "-Dpostgame.plugins=%POSTGAME_HOME%plugins" -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
if "%~1"=="" pause
exit /b %STATUS%

:open
"%JAVA%" %FLAGS% "-Dpostgame.plugins=%POSTGAME_HOME%plugins" -jar "%JAR%" analyze %* --open
if errorlevel 1 goto failed
exit /b 0

:no_java
echo Postgame needs Java 17 or newer, and it was not found. 1>&2
echo Install it from https://adoptium.net, or type: winget install EclipseAdoptium.Temurin.21.JRE 1>&2
echo Then run this again. 1>&2
if "%~1"=="" pause

:failed
if defined DROPPED pause
exit /b 1

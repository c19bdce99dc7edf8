@echo off
rem Runs Postgame. Double-click this file to open the app, or drop a folder, an archive or a log on it.
rem In a checkout it first builds Postgame, if that is missing or older than its sources.
setlocal DisableDelayedExpansion
set "POSTGAME_HOME=%~dp0"
rem Java reads the arguments from here; see WindowsArguments. Quotes around this would undo theirs.
set POSTGAME_ARGUMENTS=%*
rem Explorer starts this with nothing or with full paths, in a window that closes at the end.
set "FROM_EXPLORER="
if "%~1"=="%~f1" set "FROM_EXPLORER=yes"

set "JAVA=%POSTGAME_HOME%runtime\bin\java.exe"
if exist "%JAVA%" goto find_jar
set "POSTGAME_PATHS_OPEN_REPORT=yes"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

:find_jar
set "JAR=%POSTGAME_HOME%postgame"
set "FLAGS=%POSTGAME_HOME%java.flags"
if exist "%JAR%.jar" goto find_java
set "JAR=%POSTGAME_HOME%app\target\postgame"
set "FLAGS=%POSTGAME_HOME%app\src\dist\java.flags"

:find_java
rem Asking takes time, so it is left out once Postgame has run. Java 8 fails on this flag.
if exist "%JAR%.jsa" goto check_sources
"%JAVA%" --version >nul 2>nul
if not errorlevel 1 goto check_sources
echo Postgame needs Java 17 or newer, and it was not found. 1>&2
echo Install it from https://adoptium.net, or type: winget install EclipseAdoptium.Temurin.21.JRE 1>&2
echo Then run this again. 1>&2
goto failed

:check_sources
if exist "%POSTGAME_HOME%postgame.jar" goto run
if not exist "%JAR%.jar" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:POSTGAME_HOME; $built = (Get-Item app\target\postgame.jar).LastWriteTime; $sources = @(Get-Item pom.xml, core\pom.xml, app\pom.xml) + @(Get-ChildItem core\src\main, app\src\main -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Postgame... 1>&2
call mvn -B -q -f "%POSTGAME_HOME%pom.xml" -Dquick -Dmaven.test.skip=true -pl app -am package 1>&2 <nul
if not errorlevel 1 goto run
echo postgame: the build failed. It needs Maven and a JDK, version 17 or newer. 1>&2

:failed
if defined FROM_EXPLORER pause
exit /b 1

:run
rem From here on, values are put in after a line is parsed, so no character of theirs has a meaning.
setlocal EnableDelayedExpansion
set "POSTGAME_SHELL_LINE="
if defined FROM_EXPLORER set "POSTGAME_SHELL_LINE=!CMDCMDLINE!"

rem Under a gigabyte, as a folder is taken to be, is read sooner without the optimising compiler; see java.flags.
set "COMPILER="
for %%C in (analyze matches validate events state) do if "%~1"=="%%C" set "COMPILER=-XX:TieredStopAtLevel=1"
set "WORD="
set COUNT=1
:next_word
shift
set WORD=%1
if not defined WORD goto start_java
set /a COUNT+=1 >nul
set "SIZE=%~z1"
if %COUNT% gtr 20 set "COMPILER="
if "!WORD!"=="-" set "COMPILER="
if defined SIZE if !SIZE! geq 1000000000 set "COMPILER="
rem A wildcard may stand for anything.
for %%W in (!WORD!) do if not %%W==!WORD! set "COMPILER="
if defined COMPILER goto next_word

:start_java
rem Postgame writes UTF-8. The console's own code page comes back on Java's line, which Ctrl+C does not cut short.
set "CODE_PAGE="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "CODE_PAGE=%%P"
if "!CODE_PAGE!"==" 65001" set "CODE_PAGE="
if defined CODE_PAGE chcp 65001 <nul >nul
"!JAVA!" "@!FLAGS!" !COMPILER! "-XX:SharedArchiveFile=!JAR!.jsa" "-Dpostgame.home=!POSTGAME_HOME!." "-Dpostgame.plugins=!POSTGAME_HOME!plugins" -Dpostgame.windowsLauncher=true !JAVA_OPTS! !POSTGAME_OPTS! -jar "!JAR!.jar" & set "STATUS=!ERRORLEVEL!" & if defined CODE_PAGE chcp !CODE_PAGE! <nul >nul

rem Ctrl+C gives 130, and is how the app is stopped.
if defined FROM_EXPLORER if not !STATUS!==0 if not !STATUS!==130 pause
rem A shell that was started for a drop must end, or it would run what follows an ampersand in a path.
if defined POSTGAME_SHELL_LINE if not "!POSTGAME_SHELL_LINE:postgame.cmd=!"=="!POSTGAME_SHELL_LINE!" exit !STATUS!
exit /b !STATUS!

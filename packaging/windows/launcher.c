// Postgame.exe: runs the jar beside it on the Java beside it. One program serves both a double-click
// and the command line, since Windows does not tell "Postgame" from "postgame".
#include <windows.h>

#include <conio.h>
#include <stdio.h>
#include <wchar.h>

enum { LONGEST_LINE = 32768, GIGABYTE = 1000000000, FEW_ARGUMENTS = 20, STOPPED_BY_CTRL_C = 130 };

static BOOL is_console(DWORD stream) {
  DWORD mode;
  return GetConsoleMode(GetStdHandle(stream), &mode);
}

// A console that Explorer opened for this program alone closes with it, and its messages too.
static int finish(DWORD status) {
  DWORD processes[2];
  if (status != 0 && status != STOPPED_BY_CTRL_C && GetConsoleProcessList(processes, 2) == 1 &&
      is_console(STD_INPUT_HANDLE) && is_console(STD_ERROR_HANDLE)) {
    fputs("\nPress any key to close this window.\n", stderr);
    _getch();
  }
  return (int)status;
}

static int fail(const char *message) {
  fprintf(stderr, "postgame: %s\n", message);
  return finish(1);
}

static BOOL fits_code_page(const wchar_t *text) {
  BOOL lost = FALSE;
  WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, text, -1, NULL, 0, NULL, &lost);
  return !lost;
}

static const wchar_t *own_folder(void) {
  static wchar_t folder[LONGEST_LINE];
  GetModuleFileNameW(NULL, folder, LONGEST_LINE);
  *wcsrchr(folder, L'\\') = L'\0';
  return folder;
}

// The command line after the program's name.
static const wchar_t *arguments(void) {
  const wchar_t *at = GetCommandLineW();
  for (BOOL quoted = FALSE; *at && (quoted || (*at != L' ' && *at != L'\t')); at++) {
    if (*at == L'"') quoted = !quoted;
  }
  return at;
}

// Such a run is quicker without the optimising compiler; see java.flags. A folder is taken to hold less.
static BOOL reads_under_a_gigabyte(int count, wchar_t **words) {
  static const wchar_t *const readers[] = {L"analyze", L"matches", L"validate", L"events", L"state"};
  BOOL reads = FALSE;
  for (size_t i = 0; i < ARRAYSIZE(readers); i++) reads |= count > 1 && !wcscmp(words[1], readers[i]);
  if (!reads || count > FEW_ARGUMENTS + 1) return FALSE;
  for (int i = 2; i < count; i++) {
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!wcscmp(words[i], L"-") || wcspbrk(words[i], L"*?")) return FALSE;
    if (wcscmp(words[i - 1], L"-o") && GetFileAttributesExW(words[i], GetFileExInfoStandard, &file) &&
        (file.nFileSizeHigh || file.nFileSizeLow >= GIGABYTE)) {
      return FALSE;
    }
  }
  return TRUE;
}

static const wchar_t *variable(const wchar_t *name) {
  const wchar_t *value = _wgetenv(name);
  return value ? value : L"";
}

static void pass_console_width(void) {
  CONSOLE_SCREEN_BUFFER_INFO screen;
  wchar_t columns[12];
  if (!*variable(L"COLUMNS") && GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) {
    SetEnvironmentVariableW(L"COLUMNS", _itow(screen.srWindow.Right - screen.srWindow.Left + 1, columns, 10));
  }
}

// Java gets Ctrl+C too, and this program outlasts it to put the console right.
static BOOL WINAPI outlast_java(DWORD event) {
  // When the window closes, Windows ends this program on return, and Java with it.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

// Java ends if this program is killed; a browser that Java opened does not.
static void tie_to_this_program(HANDLE process) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
      .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, process);
}

static BOOL run(wchar_t *line, DWORD *status) {
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION java;
  SetConsoleCtrlHandler(outlast_java, TRUE);
  if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &java)) return FALSE;
  tie_to_this_program(java.hProcess);
  WaitForSingleObject(java.hProcess, INFINITE);
  return GetExitCodeProcess(java.hProcess, status);
}

int wmain(int count, wchar_t **words) {
  const wchar_t *home = own_folder();
  if (!fits_code_page(home)) {
    return fail("Java cannot start from a folder with these letters in its path. Move it, for example to C:\\postgame.");
  }
  static wchar_t line[LONGEST_LINE];
  _snwprintf(line, LONGEST_LINE - 1,
             L"\"%ls\\runtime\\bin\\java.exe\" \"@%ls\\java.flags\" %ls \"-XX:SharedArchiveFile=%ls\\postgame.jsa\""
             L" \"-Dpostgame.home=%ls\\.\" -Dpostgame.terminals=%ls%ls -Dpostgame.windowsLauncher=true %ls %ls"
             L" -jar \"%ls\\postgame.jar\"",
             home, home, reads_under_a_gigabyte(count, words) ? L"-XX:TieredStopAtLevel=1" : L"", home, home,
             is_console(STD_OUTPUT_HANDLE) ? L"out" : L"", is_console(STD_ERROR_HANDLE) ? L",err" : L"",
             variable(L"JAVA_OPTS"), variable(L"POSTGAME_OPTS"), home);
  SetEnvironmentVariableW(L"POSTGAME_ARGUMENTS", arguments());
  pass_console_width();

  UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  DWORD status;
  BOOL ran = run(line, &status);
  // If it was UTF-8 already, another Postgame in the same pipe may have put it back by now.
  if (code_page != CP_UTF8) SetConsoleOutputCP(code_page);
  return ran ? finish(status)
             : fail("its own Java is not beside it. Unpack the whole zip first, and start Postgame in the unpacked folder.");
}

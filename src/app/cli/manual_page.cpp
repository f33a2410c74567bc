#include <fmt/core.h>

#include "app/cli/outline.hpp"
#include "kernel/text.hpp"

namespace quarters::app {
namespace {

constexpr std::string_view manual_head = R"(.TH QUARTERS 6 "" "Quarters {}" Games
.SH NAME
quarters \- an offline arcade of four games
.SH SYNOPSIS
.B quarters
[\fIOPTION\fR]... [\fICOMMAND\fR]
.SH DESCRIPTION
With no command, Quarters opens its launcher.
Every game can be resumed, replayed and shared by seed, and each screen shows its controls.
.PP
Results go to standard output, and progress and errors to standard error.
.SH OPTIONS
)";

constexpr std::string_view manual_foot = R"(.SH EXIT STATUS
0 for success, 1 for a bad file or a failed check, and 2 for bad usage.
.SH ENVIRONMENT
.TP
.B QUARTERS_DATA_DIR
The data directory, in place of \fI$XDG_DATA_HOME/quarters\fR.
.SH FILES
.TP
.I ~/.local/share/quarters
The usual data directory: settings, profiles, saves, records and replays.
.SH SEE ALSO
The manual, in \fIshare/doc/quarters\fR under the prefix that Quarters is installed in.
)";

std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char letter : text) {
    escaped += letter == '-' || letter == '\\' ? "\\" : "";
    escaped += letter == '\\' ? 'e' : letter;
  }
  return escaped;
}

std::string roff_usage(const Outline::Argument& argument) {
  if (!argument.is_flag()) {
    return fmt::format("\\fI{}\\fR", roff(argument.name));
  }
  return fmt::format("\\fB{}\\fR", roff(argument.name)) +
         (argument.shape.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(argument.shape)));
}

void list_arguments(std::string& page, const Outline& command) {
  for (const Outline::Argument& argument : command.arguments) {
    if (!argument.help.empty()) {
      page += fmt::format(".TP\n{}\n{}\n", roff_usage(argument), roff(argument.help));
    }
  }
}

void list_commands(std::string& page, const Outline& parent, const std::string& words) {
  for (const Outline& command : parent.commands) {
    std::string usage = words + " " + roff(command.name);
    if (!command.commands.empty()) {
      list_commands(page, command, usage);
      continue;
    }
    for (const Outline::Argument& argument : command.arguments) {
      if (argument.is_required || !argument.is_flag()) {
        usage += argument.is_required ? " " + roff_usage(argument) : " [" + roff_usage(argument) + "]";
      }
    }
    page += fmt::format(".SS \"{}\"\n{}.\n", usage, roff(command.help));
    list_arguments(page, command);
  }
}

}  // namespace

std::string manual_page(const Outline& program, std::string_view version) {
  std::string page = fmt::format(manual_head, version);
  list_arguments(page, program);
  page += ".SH COMMANDS\n";
  list_commands(page, program, program.name);
  return page += manual_foot;
}

}  // namespace quarters::app

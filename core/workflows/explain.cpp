#include "core/workflows/explain.h"

#include "core/system/files.h"
#include "installer/os/file.h"

#include <archive.h>
#include <fcntl.h>
#include <unistd.h>

namespace core {
namespace {

/// A log may be compressed, as by logrotate, or be several in a zip, as from a CI service.
Expected<std::vector<LogMatch>> matchStream(int descriptor, const Path& name, const Monitor& monitor) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    for (const auto enable :
         {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_bzip2,
          archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_raw,
          archive_read_support_format_empty})
        enable(reader.get());
    LogMatcher matcher;
    std::vector<char> buffer(1 << 16);
    int status = archive_read_open_fd(reader.get(), descriptor, buffer.size());
    for (archive_entry* entry = nullptr; status == ARCHIVE_OK;) {
        status = archive_read_next_header(reader.get(), &entry);
        la_ssize_t got = 0;
        while (status == ARCHIVE_OK && (got = archive_read_data(reader.get(), buffer.data(), buffer.size())) > 0) {
            if (monitor.isCancelled())
                return cancelled();
            matcher.add({buffer.data(), static_cast<size_t>(got)});
        }
        if (got < 0)
            status = ARCHIVE_FATAL;
    }
    // What a log that was cut short does hold is still of use.
    std::vector<LogMatch> matches = matcher.finish();
    if (status == ARCHIVE_EOF || !matches.empty())
        return matches;
    const char* reason = archive_error_string(reader.get());
    return refuse(phrase(Text::tr("%1 could not be read to its end: %2."), name, reason != nullptr ? reason : ""),
                  Text::tr("Save the log again, or paste the error itself."));
}

bool isSettled(const Explanation& explanation) {
    const auto needsMachine = [](const Cause& cause) { return cause.isGuess || cause.isConfirmed; };
    if (std::ranges::none_of(explanation.causes, needsMachine))
        return true;
    // A machine needs no cuDNN of its own, so its lack is no answer yet.
    const Findings& findings = explanation.checkup.findings;
    const Cause& first = explanation.causes.front();
    const auto confirmsIt = [&](const Finding& one) { return one.isError() && one.code() == first.code; };
    return first.isConfirmed && std::ranges::any_of(findings, confirmsIt) && !lacksCudnn(findings);
}

Expected<Explanation> explainBy(const std::vector<LogMatch>& matches, const ScanOptions& options) {
    const Checkup checkup = TRY(check(options));
    return Explanation{checkup, causesOf(matches, *checkup.machine, checkup.findings)};
}

} // namespace

Expected<std::vector<LogMatch>> matchLogFile(const Path& file, const Monitor& monitor) {
    if (isFolder(file))
        return refuse(phrase(Text::tr("%1 is a folder."), file), Text::tr("Name the log in it."));
    // It may be a pipe, as in "explain <(make 2>&1)".
    const installer::Fd log(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (!log)
        return tl::unexpected(explain(installer::systemError(file).value()));
    return matchStream(log.get(), file, monitor);
}

Expected<std::vector<LogMatch>> matchStandardInput(const Monitor& monitor) {
    return matchStream(STDIN_FILENO, "/dev/stdin", monitor);
}

Expected<Explanation> explainMatches(const std::vector<LogMatch>& matches, ScanOptions options) {
    // A build uses the machine's cuDNN and compiler, whatever project it is made in, unless it is of an extension.
    options.failedBuild = failedBuildIn(matches);
    const bool isOfABuild = options.failedBuild && !options.failedBuild->isOfExtension;
    const bool mayChoose = options.findsFocus && !options.python && !options.program && !isOfABuild;
    if (const Path& named = matches.front().environment; mayChoose && !named.empty()) {
        ScanOptions ofNamed = options;
        ofNamed.python = named;
        // It fails for a log from another machine.
        Expected<Explanation> explanation = explainBy(matches, ofNamed);
        const Program* focus = explanation ? explanation->checkup.machine->focus() : nullptr;
        if (focus != nullptr && !focus->needs.empty())
            return explanation;
    }
    options.findsFocus = options.findsFocus && !isOfABuild;
    options.findsEnvironments = false;
    Explanation quick = TRY(explainBy(matches, options));
    if (quick.checkup.machine->focus() != nullptr || options.failedBuild || isSettled(quick))
        return quick;
    options.findsEnvironments = true;
    return explainBy(matches, options);
}

std::vector<LogMatch> matchOutput(const Machine& machine) {
    const bool hasFailed = machine.trace && machine.trace->ending != Trace::Ending::Succeeded;
    return hasFailed && !machine.trace->isOutdated ? matchLog(machine.trace->lastOutput) : std::vector<LogMatch>();
}

} // namespace core

#include "core/apply/source_files.h"

#include "core/packages/errors.h"
#include "core/releases/wheels/wheel.h"

namespace core {

using namespace installer;

SourceFiles::SourceFiles(const Plan& plan, const Transaction& transaction, const Monitor& monitor)
    : m_plan(plan), m_transaction(transaction), m_monitor(monitor), m_progress{Text::tr("Copying")} {
    for (const Step& step : transaction.steps)
        if (const auto* file = std::get_if<PutFile>(&step))
            m_progress.totalBytes += file->size;
}

Result<> SourceFiles::noting(const Expected<>& outcome) {
    if (!outcome)
        m_failure = outcome.error();
    return !outcome || m_monitor.isCancelled() ? fail(ErrorCode::Cancelled) : Result<>();
}

Result<> SourceFiles::send(const PutFile& file, const Sink& sink) {
    if (!std::exchange(m_hasBegun, true))
        for (LazyArchive* archive : m_plan.lazyArchivesOf(m_transaction))
            TRY(noting(archive->begin(m_monitor)));
    const Content& content = m_plan.contents.at(file.path);
    const bool reportsItself = content.archive && content.archive->isRemote();
    Result<> taken;
    const auto pass = [&](std::string_view piece) -> Expected<> {
        m_progress.doneBytes += piece.size();
        if (!reportsItself)
            m_monitor.report(m_progress);
        taken = m_monitor.isCancelled() ? fail(ErrorCode::Cancelled) : sink(piece);
        return taken ? Expected<>() : cancelled();
    };
    const Expected<> sent = sendContent(content, pass, m_monitor);
    return taken ? noting(sent) : taken;
}

Result<> SourceFiles::finish() {
    for (LazyArchive* archive : m_plan.lazyArchivesOf(m_transaction))
        TRY(noting(archive->finish(m_monitor)));
    TRY(noting({}));
    return m_beforeChanging ? noting(m_beforeChanging()) : Result<>();
}

Result<> SourceFiles::whileManagerRuns(const std::string& newLines) {
    constexpr int longest = 100;
    if (const QString lines = withoutPasswords(toText(newLines)).replace('\r', '\n').trimmed(); !lines.isEmpty()) {
        m_monitor.log(lines);
        m_managersLine = lines.section('\n', -1).simplified().left(longest);
    }
    m_monitor.report({m_managersLine});
    return noting({});
}

bool SourceFiles::needsDownload() const {
    return std::ranges::any_of(m_plan.lazyArchivesOf(m_transaction), std::mem_fn(&LazyArchive::isRemote));
}

Expected<> SourceFiles::explain(const Result<>& outcome) const {
    const bool wasCancelledLate =
        !outcome && outcome.error().code == ErrorCode::Cancelled && outcome.error().aftermath != Aftermath::Untouched;
    if (wasCancelledLate)
        return tl::unexpected(withAftermath({Text::tr("Cancelled.")}, outcome.error()));
    if (outcome || outcome.error().aftermath != Aftermath::Untouched)
        return outcome.map_error(explainWithManager);
    if (m_failure)
        return tl::unexpected(*m_failure);
    const auto content = m_plan.contents.find(outcome.error().path);
    const bool isFromWheel = content != m_plan.contents.end() && content->second.archive;
    if (isFromWheel && outcome.error().code == ErrorCode::BadStream)
        return contradictsRecord(content->second.member);
    return outcome.map_error(explainWithManager);
}

} // namespace core

#pragma once

#include "core/model/plan.h"
#include "installer/transaction/transaction.h"

namespace core {

/// Gives a transaction the bytes of a part's files, reporting progress and stopping when cancelled.
class SourceFiles : public installer::Contents {
public:
    SourceFiles(const Plan& plan, const installer::Transaction& transaction, const Monitor& monitor);

    installer::Result<> send(const installer::PutFile& file, const installer::Sink& sink) override;
    Path fileHolding(const installer::PutFile& file) override { return file.source; }
    /// Every archive's last checks, and then what `beforeChanging` was given.
    installer::Result<> finish() override;
    installer::Result<> whileManagerRuns(const std::string& newLines) override;

    /// Has this done once all is downloaded and staged. If it fails, the transaction changes nothing.
    void beforeChanging(std::function<Expected<>()> work) { m_beforeChanging = std::move(work); }
    bool needsDownload() const;
    /// Words a transaction's outcome. To the transaction a source that fails is only a cancel, and here it gets its
    /// cause.
    Expected<> explain(const installer::Result<>& outcome) const;

private:
    installer::Result<> noting(const Expected<>& outcome);

    const Plan& m_plan;
    const installer::Transaction& m_transaction;
    const Monitor& m_monitor;
    Progress m_progress;
    bool m_hasBegun = false;
    QString m_managersLine = Text::tr("Changing packages"); ///< The latest that it has printed.
    std::function<Expected<>()> m_beforeChanging;
    std::optional<Error> m_failure;
};

} // namespace core

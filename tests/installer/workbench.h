#pragma once

#include "core/packages/python/database.h"
#include "core/system/files.h"
#include "installer/journal/codec.h"
#include "installer/plan/digest.h"
#include "installer/transaction/transaction.h"
#include "tests/support/lab.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <unistd.h>

namespace test {

using namespace installer;

/// A file whose content is given in place of its source.
inline PutFile fileWith(const Path& path, const std::string& content) {
    return {path, content.size(), sha256Of(content), content};
}

class GivenContents : public Contents {
public:
    Result<> send(const PutFile& file, const Sink& sink) override { return sink(file.source.native()); }
    Result<> finish() override { return {}; }
};

/// A part whose steps expect what is there now.
inline Transaction transactionOf(const std::string& id, const std::vector<Step>& steps,
                                 const std::string& journalSeen) {
    Transaction transaction{.id = id, .subject = "cuDNN", .journalSeen = journalSeen, .steps = steps};
    for (const Step& step : steps)
        if (!std::holds_alternative<RunManager>(step))
            transaction.seen.push_back({.path = pathOf(step), .node = lookAt(pathOf(step)).value_or(Node())});
    return transaction;
}

/// A journal, and transactions on it.
struct Workbench {
    Path state;
    Scope scope = Scope::User;
    Path rootToTidy;

    static UndoContext context() { return {.packages = &core::environmentDatabase()}; }
    Result<> apply(const std::string& id, const std::vector<Step>& steps, const std::string& journalSeen = {}) const {
        const Journal journal = TRY(Journal::lock(state, scope));
        GivenContents contents;
        const std::string seen = journalSeen.empty() ? readLedger(state).fingerprint() : journalSeen;
        Transaction transaction = transactionOf(id, steps, seen);
        transaction.rootToTidy = rootToTidy;
        return installer::apply(journal, transaction, contents, 0, context());
    }
    Result<> undo(const std::string& id) const {
        return installer::undo(TRY(Journal::lock(state, scope)), id, context());
    }
    Result<> recover() const { return installer::recover(TRY(Journal::lock(state, scope)), context()); }
};

/// A scratch folder with a journal, and beside it the `root` that transactions change. It needs no namespace.
class WorkbenchTest : public testing::Test {
protected:
    Snapshot snapshot() const { return snapshotOf({root}); }

    QTemporaryDir scratch{"/dev/shm/cudnn-setup-test"};
    Path root = core::realPath(scratch.path().toStdString()) / "root";
    Path lib = root / "lib";
    Workbench bench{root.parent_path() / "state"};
};

inline std::optional<ErrorCode> errorCodeOf(const Result<>& result) {
    return result ? std::nullopt : std::optional(result.error().code);
}

} // namespace test

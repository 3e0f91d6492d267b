#include "installer/journal/reading.h"

#include "installer/journal/codec.h"
#include "installer/os/folder.h"

#include <algorithm>

namespace installer {
namespace {

Result<Record> readRecord(const Path& file) {
    Record record = TRY(decodeRecord(TRY(readText(file)), file));
    if (!isValidId(record.id) || record.id != file.stem())
        return fail(ErrorCode::DamagedRecord, file, "its id is not its name");
    return record;
}

/// By ID. An index that cannot be read is as good as none.
std::map<std::string, Summary> storedSummaries(const Path& stateFolder) {
    std::map<std::string, Summary> summaries;
    for (const Summary& summary :
         readText(stateFolder / indexName).and_then(decodeIndex).value_or(JournalIndex()).summaries)
        summaries.emplace(summary.id, summary);
    return summaries;
}

} // namespace

Path recordFile(const Path& stateFolder, const std::string& id) {
    return stateFolder / "journal" / (id + ".json");
}

Wanted withId(const std::string& id) {
    return [id](const Record& record) { return record.id == id; };
}

JournalReading readJournal(const Path& stateFolder, const Wanted& isWanted) {
    JournalReading reading;
    std::vector<Record>& records = reading.ledger.records;
    const auto addWhole = [&](const Path& file) {
        Result<Record> record = readRecord(file);
        if (!record) {
            reading.ledger.unreadable.push_back(record.error());
            return false;
        }
        records.push_back(*std::move(record));
        return true;
    };

    const std::map<std::string, Summary> stored = storedSummaries(stateFolder);
    std::vector<Summary>& summaries = reading.index.summaries;
    std::set<std::string> readAlready;
    for (const Path& file : listFolder(stateFolder / "journal")) {
        if (file.extension() != ".json")
            continue;
        const Node node = lookAt(file).value_or(Node());
        if (const auto known = stored.find(file.stem()); known != stored.end() && known->second.describes(node)) {
            summaries.push_back(known->second);
        } else if (addWhole(file) && !records.back().isUnfinished()) {
            summaries.push_back(Summary::of(records.back(), node));
            readAlready.insert(records.back().id);
        }
    }
    reading.unindexedCount = readAlready.size();

    std::ranges::sort(summaries, std::greater(), &Summary::time);
    std::set<std::string> laterFootprints;
    for (const Summary& summary : summaries) {
        const bool hasASay = summary.state == State::Committed && laterFootprints.insert(summary.footprint).second;
        if (readAlready.contains(summary.id))
            continue;
        Record abridged = summary.abridged();
        if (hasASay || (isWanted && isWanted(abridged)))
            addWhole(recordFile(stateFolder, summary.id));
        else
            records.push_back(std::move(abridged));
    }
    std::ranges::sort(records, {}, [](const Record& record) { return std::tie(record.time, record.id); });
    return reading;
}

Ledger readLedger(const Path& stateFolder, const Wanted& isWanted) {
    return readJournal(stateFolder, isWanted).ledger;
}

} // namespace installer

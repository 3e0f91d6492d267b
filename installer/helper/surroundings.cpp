#include "installer/helper/surroundings.h"

#include "installer/os/folder.h"

#include <unistd.h>

namespace installer {
namespace {

class RealSurroundings : public Surroundings {
public:
    explicit RealSurroundings(const Transaction& transaction) {
        for (const Step& step : transaction.steps)
            if (std::holds_alternative<SetMode>(step))
                m_trust.excused.insert(pathOf(step));
    }

    bool isFolder(const Path& path) const override {
        std::error_code ignored;
        return fs::is_directory(path, ignored);
    }

    bool exists(const Path& path) const override {
        std::error_code ignored;
        return fs::exists(path, ignored);
    }

    std::vector<Path> entriesOf(const Path& folder) const override { return listFolder(folder); }

    bool canLookInto(const Path& folder) const override { return access(folder.c_str(), R_OK | X_OK) == 0; }
    std::string textOf(const Path& file) const override { return readText(file).value_or(""); }

    Result<> requireRootsOwn(const Path& folder) const override {
        std::error_code error;
        const Path real = fs::weakly_canonical(folder, error);
        if (error)
            return fail(ErrorCode::Forbidden, folder, "the folder cannot be resolved");
        TRY(Folder::find(real, m_trust));
        return {};
    }

private:
    Trust m_trust{.rootOnly = true};
};

} // namespace

Result<> checkSystemTransaction(const Transaction& transaction) {
    return checkSystemTransaction(transaction, RealSurroundings(transaction));
}

} // namespace installer

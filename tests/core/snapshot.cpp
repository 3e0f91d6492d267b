#include "core/scan/disk_reader.h"
#include "core/system/files.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace test {
namespace {

using namespace core;

TEST(Snapshot, FollowsEveryShortPathAsTheKernelDoes) {
    const QTemporaryDir scratch;
    const Path root = realPath(scratch.path().toStdString());
    fs::create_directories(root / "folder/folder");
    ASSERT_TRUE(saveFile(root / "folder/file", "text"));
    const std::map<std::string, Path> links{{"relative", "folder/folder/"},
                                            {"absolute", root / "folder/file"},
                                            {"top", "/"},
                                            {"dangling", "absent"},
                                            {"loop", "loop"},
                                            {"folder/relative", "../absolute"}};
    for (const auto& [link, target] : links)
        fs::create_symlink(target, root / link);

    const std::array names{"folder", "file", "relative", "absolute", "top", "dangling", "loop", "..", ".", ""};
    std::vector<std::string> paths{root};
    for (int depth = 0; depth < 3; ++depth)
        for (const std::string& path : std::vector(paths))
            for (const char* name : names)
                paths.push_back(path + "/" + name);

    Disk disk;
    for (const std::string& path : paths) {
        EXPECT_EQ(DiskReader(disk).read(path).native(), realPath(path).native()) << path;
        EXPECT_EQ(disk.real(path).native(), realPath(path).native()) << path;
    }
}

} // namespace
} // namespace test

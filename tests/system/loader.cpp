// The model of the loader, held against the real one on random machines.

#include "core/loader/loader_model.h"
#include "core/scan/scanner.h"
#include "tests/support/machine_test.h"

#include <random>

namespace test {
namespace {

using namespace core;

constexpr const char* soname = "libcudnn.so.9";

/// The files that the real loader tried for cuDNN, in order, and the one that it took.
struct RealSearch {
    std::vector<Path> tried;
    Path taken;

    explicit RealSearch(const std::string& debugOutput) {
        for (const std::string& line : split(debugOutput, "\n")) {
            if (!line.ends_with(soname) || line.find('/') == std::string::npos)
                continue;
            const Path file = line.substr(line.find('/'));
            // It also tries a subfolder for each feature of the CPU, none of which exists here.
            if (const Path folder = realPath(file.parent_path());
                line.find("trying file=") != std::string::npos && !folder.empty())
                appendOnce(tried, folder / soname);
            if (line.find("calling init:") != std::string::npos)
                taken = realPath(file.parent_path()) / soname;
        }
    }
};

class RandomLoader : public MachineTest, public testing::WithParamInterface<unsigned> {
protected:
    bool oneIn(unsigned chances) { return m_random() % chances == 0; }
    std::string anyFolder() { return "/opt/" + std::to_string(m_random() % 6); }

    /// Folder 5 never exists, and 4 is a link to 0.
    std::vector<std::string> someFolders() {
        std::vector<std::string> folders(m_random() % 3);
        std::generate(folders.begin(), folders.end(), [this] { return anyFolder(); });
        return folders;
    }

    std::string scatterCopies() {
        std::string script = "rm -f /opt/?/libcudnn* $SYSTEM_LIB/libcudnn*;";
        for (const std::string folder : {"/opt/0", "/opt/1", "/opt/2", "/opt/3", "$SYSTEM_LIB"}) {
            if (oneIn(2))
                continue;
            script += "cp libcudnn.so.9 " + folder + ";";
            if (oneIn(5))
                script += "to_arm " + folder + "/libcudnn.so.9;";
        }
        return script;
    }

    std::string runPathFlags() {
        std::string flags = oneIn(2) ? " -Wl,--enable-new-dtags" : " -Wl,--disable-new-dtags";
        for (const std::string& folder : someFolders())
            flags += " -Wl,-rpath,'" + (oneIn(2) ? "$ORIGIN/.." + folder : folder) + "'";
        return flags;
    }

    /// A program that needs a framework, which needs cuDNN. Half of the time the cache is older than the copies.
    void arrange() {
        writeFile("/etc/ld.so.conf.d/000_cuda.conf", joined(someFolders(), "\n").toStdString() + "\n");
        std::string script = scatterCopies() + "ldconfig -X;";
        if (oneIn(2))
            script += scatterCopies();
        script += "gcc -shared empty.o -Wl,--no-as-needed libcudnn.so.9 -o framework.so" + runPathFlags();
        script += "; gcc main.o -Wl,--no-as-needed,-rpath-link,. /files/framework.so -o program" + runPathFlags();
        lab->sh(script);
    }

private:
    std::mt19937 m_random{GetParam()};
};

TEST_P(RandomLoader, TriesAndTakesWhatTheModelSays) {
    lab->sh("mkdir /opt/{0,1,2,3}; ln -s 0 /opt/4; touch empty.c; echo 'int main() {}' > main.c; gcc -c empty.c main.c;"
            "gcc -shared empty.o -Wl,-soname,libcudnn.so.9 -o libcudnn.so.9");
    for (int round = 0; round < 25; ++round) {
        arrange();
        const std::vector<std::string> path = someFolders();
        const Outcome ran =
            lab->tryShell("LD_DEBUG=libs LD_LIBRARY_PATH=" + joined(path, ":").toStdString() + " /files/program");
        SCOPED_TRACE(testing::Message() << "round " << round << "\n" << ran.errors);
        const RealSearch real(ran.errors);

        Machine machine;
        const ScanOptions options;
        Scanner scanner{machine, options};
        ASSERT_TRUE(scanLoaderSettings(scanner));
        const LibraryRequest request{.name = soname,
                                     .chain = {"/files/framework.so", "/files/program"},
                                     .libraryPath = {path.begin(), path.end()}};
        for (const Path& file : request.chain)
            scanner.disk.elf(file);
        const LoaderModel model(machine, {}, [&](const std::string& file) { scanner.disk.elf(file); });
        std::vector<Path> expected;
        for (const Path* candidate : model.foldersFor(request))
            if (const Path folder = scanner.disk.readFolder(*candidate);
                !folder.empty() && (real.taken.empty() || !contains(expected, real.taken)))
                appendOnce(expected, folder / soname);
        ASSERT_EQ(model.find(request), real.taken);
        ASSERT_EQ(expected, real.tried);
    }
}

INSTANTIATE_TEST_SUITE_P(Seed, RandomLoader,
                         testing::Range(0U, qEnvironmentVariable("CUDNN_SETUP_SEEDS", "24").toUInt() / 4));

} // namespace
} // namespace test

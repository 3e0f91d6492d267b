#include "tests/support/sandbox.h"

#include "core/scan/elf_file.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <fstream>

#include <fcntl.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace test {
namespace {

namespace fs = std::filesystem;

const bool startedAsRoot = geteuid() == 0;

void require(int status, const std::string& what) {
    if (status != 0)
        throw std::system_error(errno, std::generic_category(), what);
}

void bindInto(const Path& root, const Path& source, const Path& target) {
    fs::create_directories(root / target.relative_path());
    require(mount(source.c_str(), (root / target.relative_path()).c_str(), nullptr, MS_BIND | MS_REC, nullptr), source);
}

/// A folder of our own with a link to each of the host's entries, so that tests can write there as root would.
void linkFarm(const Path& root, const Path& folder) {
    const Path own = root / folder.relative_path();
    fs::create_directories(own);
    for (const Path& entry : installer::listFolder(folder)) {
        const std::string name = entry.filename();
        const std::array nvidia{"libcuda", "cuda.h", "/cuda", "cudnn", "cublas", "nvrtc", "nvidia", "wsl"};
        if (!fs::exists(fs::symlink_status(own / name)) && !std::ranges::any_of(nvidia, [&](const char* word) {
                return entry.native().find(word) != std::string::npos;
            }))
            fs::create_symlink("/host" / entry.relative_path(), own / name);
    }
}

void raiseLoopback() {
    const installer::Fd probe(socket(AF_INET, SOCK_DGRAM, 0));
    ifreq request{};
    std::string_view("lo").copy(request.ifr_name, 2);
    request.ifr_flags = IFF_UP;
    require(ioctl(probe.get(), SIOCSIFFLAGS, &request), "loopback");
}

void replaceEnvironment(const core::Environment& environment) {
    clearenv();
    for (const auto& [name, value] : environment)
        setenv(name.c_str(), value.c_str(), 1);
}

void populate(const Path& root) {
    for (const char* folder :
         {"etc/ld.so.conf.d", "etc/profile.d", "etc/alternatives", "var/lib/dpkg/alternatives", "var/lib/dpkg/info",
          "var/log", "var/cache", "var/tmp", "tmp", "run", "opt", "root", "home/researcher", "usr/local/lib", "files"})
        fs::create_directories(root / folder);
    for (const char* folder : {"tmp", "var/tmp", "files"})
        fs::permissions(root / folder, static_cast<fs::perms>(01777));
    bindInto(root, "/usr", "/host/usr");
    for (const char* folder :
         {"/usr/bin", "/usr/share", "/usr/libexec", "/usr/lib64", "/proc", "/dev", "/etc/fonts", BUILD_FOLDER})
        if (core::isFolder(folder))
            bindInto(root, folder, folder);
    for (const std::string& folder :
         std::vector<std::string>{"/usr/lib/" + core::tripletOf(core::hostCpu()), "/usr/lib",
                                  "/usr/include/" + core::tripletOf(core::hostCpu()), "/usr/include", "/usr/sbin"})
        linkFarm(root, folder);
    for (const char* name : {"bin", "sbin", "lib", "lib64"})
        fs::create_symlink(Path("usr") / name, root / name);
    if (core::isFolder("/proc/driver/nvidia"))
        require(mount("tmpfs", (root / "proc/driver").c_str(), "tmpfs", 0, nullptr), "hiding the driver");
    std::ofstream(root / "etc/passwd")
        << "root:x:0:0::/root:/bin/bash\nresearcher:x:4242:4242::/home/researcher:/bin/bash\n";
    std::ofstream(root / "etc/group") << "root:x:0:\nresearcher:x:4242:\n";
    std::ofstream(root / "etc/hosts") << "127.0.0.1 localhost\n";
    std::ofstream(root / "etc/os-release") << "ID=debian\n";
    std::ofstream(root / "etc/ld.so.conf") << "include /etc/ld.so.conf.d/*.conf\n";
    std::ofstream(root / "etc/ld.so.conf.d/libc.conf") << "/usr/local/lib\n";
    std::ofstream(root / "etc/profile")
        << "for file in /etc/profile.d/*.sh; do [ -r \"$file\" ] && . \"$file\"; done\n";
    if (startedAsRoot)
        require(chown((root / "home/researcher").c_str(), 4242, 4242), "chown");
}

} // namespace

std::optional<std::string> Sandbox::prepare() {
    static const std::optional<std::string> refusal = []() -> std::optional<std::string> {
        const std::string user = std::to_string(geteuid());
        const std::string group = std::to_string(getegid());
        core::siblingProgram(""); // Found now: from a new namespace, /proc names this program by the outermost root.
        try {
            require(unshare(CLONE_NEWNS | CLONE_NEWNET | (startedAsRoot ? 0 : CLONE_NEWUSER)), "unshare");
            if (!startedAsRoot) {
                std::ofstream("/proc/self/setgroups") << "deny";
                std::ofstream("/proc/self/uid_map") << "0 " + user + " 1";
                std::ofstream("/proc/self/gid_map") << "0 " + group + " 1";
            }
            require(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "mount");
            raiseLoopback();
        } catch (const std::system_error& error) {
            return std::string("private namespaces are forbidden here: ") + error.what();
        }
        return std::nullopt;
    }();
    // Root should have them, and CI must not pass by skipping.
    if (refusal && startedAsRoot && qEnvironmentVariableIsSet("CUDNN_SETUP_REQUIRE_SANDBOX"))
        throw std::runtime_error(*refusal);
    return refusal;
}

bool Sandbox::hasSecondUser() {
    return startedAsRoot;
}

Sandbox::Sandbox()
    : m_hostRoot(open("/", O_PATH | O_CLOEXEC)), m_hostFolder(open(".", O_PATH | O_CLOEXEC)),
      m_hostEnvironment(installer::currentEnvironment()) {
    std::string name = fs::temp_directory_path() / "cudnn-setup-test-XXXXXX";
    require(mkdtemp(name.data()) == nullptr ? -1 : 0, name);
    m_root = name;
    umask(022);
    require(mount("tmpfs", m_root.c_str(), "tmpfs", 0, "mode=755"), m_root);
    populate(m_root);
    require(chroot(m_root.c_str()) | chdir("/files"), "chroot");
    replaceEnvironment(
        {{"HOME", "/root"}, {"SHELL", "/bin/bash"}, {"PATH", "/usr/sbin:/usr/bin"}, {"LANG", "C.UTF-8"}});
}

Sandbox::~Sandbox() {
    replaceEnvironment(m_hostEnvironment);
    // rmdir, and nothing stronger: the host's folders are mounted below.
    if (fchdir(m_hostRoot.get()) != 0 || chroot(".") != 0 || fchdir(m_hostFolder.get()) != 0 ||
        umount2(m_root.c_str(), MNT_DETACH) != 0)
        std::abort();
    rmdir(m_root.c_str());
}

} // namespace test

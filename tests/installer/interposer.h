#pragma once

// Stands between the installer and the kernel, through the linker's --wrap, in the test program only.

#include "installer/plan/error.h"

#include <functional>
#include <vector>

namespace test {

struct Call {
    std::string name;
    installer::Path path, from; ///< `from` is the old name of a rename or a hard link.
};

struct Injection {
    enum class Kind { None, Once, FromThenOn, Kill, Meanwhile };
    Kind kind = Kind::None;
    size_t at = 0; ///< The call, counted from zero.
    int error = EIO;
    std::function<void()> meanwhile; ///< What someone else does just before that call.
};

/// While one exists, file-system calls are recorded, and the chosen one fails, kills the process, or is
/// preceded by someone else's work.
class Interposer {
public:
    explicit Interposer(Injection injection = {});
    Interposer(const Interposer&) = delete;
    Interposer& operator=(const Interposer&) = delete;
    ~Interposer();

    /// Records a call, and returns whether it may go ahead.
    bool admit(Call call);
    const std::vector<Call>& calls() const { return m_calls; }

private:
    Injection m_injection;
    std::vector<Call> m_calls;
    pid_t m_process;
};

} // namespace test

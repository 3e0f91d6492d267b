#include "core/inventory/pip.h"

#include "core/base/quoting.h"
#include "core/system/files.h"

namespace core {

QString pipCommand(const Path& interpreter, const QString& verb) {
    if (!isFile(interpreter))
        return "pip " + verb;
    // An environment that uv made has no pip of its own.
    const bool madeByUv = anyOf(split(textOf(interpreter.parent_path().parent_path() / "pyvenv.cfg"), "\n"),
                                [](const std::string& line) { return line.starts_with("uv ="); });
    return phrase(madeByUv ? "uv pip %2 --python %1" : "%1 -m pip %2", shellWord(interpreter.native()), verb);
}

} // namespace core

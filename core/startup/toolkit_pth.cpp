#include "core/startup/toolkit_pth.h"

#include "core/startup/pth_text.h"

#include <QRegularExpression>

namespace core {

Path toolkitGivenBy(const std::string& text) {
    static const QRegularExpression call(R"(\['give'\]\(b'([^']*)')");
    return bytesInLiteral(call.match(toText(text)).captured(1));
}

installer::EditText toolkitEdit(const Disk& disk, const Program& program, const Path& root,
                                const std::optional<Gcc>& gcc) {
    const QString compilers =
        gcc ? phrase("(b'CC', %1), (b'CXX', %2)", bytesLiteral(gcc->c), bytesLiteral(gcc->cxx)) : QString();
    const QString text = "# Kept by cuDNN Setup, to give this environment's builds a CUDA compiler. "
                         "\"cudnn-setup undo\" removes it.\n" +
                         pthLine("toolkit.py", "give", phrase("%1, [%2]", bytesLiteral(root), compilers));
    return {program.toolkitFile(), {{1, disk.text(program.toolkitFile()), text.toStdString()}}};
}

} // namespace core

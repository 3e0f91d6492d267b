#include "core/workflows/sudo_command.h"

#include "core/base/quoting.h"
#include "core/cudnn/other_machine.h"

namespace core {

QString sudoCommand(std::vector<std::string> words, const ChangeOptions& options) {
    // sudo has a PATH of its own.
    words.insert(words.begin(), {"sudo", siblingProgram("cudnn-setup")});
    const ScanOptions& scan = options.scan;
    if (scan.subject)
        words.push_back(*scan.subject);
    for (const auto& [flag, path] :
         {std::pair{"--cuda", scan.cuda}, {"--python", scan.python}, {"--program", scan.program}})
        if (path)
            words.insert(words.end(), {flag, *path});
    append(words, optionsFor(scan.other));
    // A password in an address is left out, since a command goes into the shell's history.
    for (const auto& [flag, site] : {std::pair{"--mirror", options.servers.mirror},
                                     {"--index-url", options.servers.index},
                                     {"--torch-index", options.servers.torchIndex}})
        if (!site.address.isEmpty())
            words.insert(words.end(), {flag, displayed(site.address).toStdString()});
    for (const auto& [flag, isSet] : {std::pair{"--deep", scan.deep},
                                      {"--static", options.withStatic},
                                      {"--no-backup", !options.keepsBackups},
                                      {"--no-protect", !options.protects}})
        if (isSet)
            words.emplace_back(flag);
    return toText(shellLine(words));
}

} // namespace core

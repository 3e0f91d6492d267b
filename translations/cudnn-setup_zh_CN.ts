<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>NVIDIA&apos;s licence has not been accepted.</source>
        <translation>尚未接受 NVIDIA 许可协议。</translation>
    </message>
    <message>
        <source>Run this in a terminal to read it, or accept it with --accept-license.</source>
        <translation>请在终端中运行以阅读协议，或用 --accept-license 接受。</translation>
    </message>
    <message>
        <source>Do you accept NVIDIA&apos;s licence?</source>
        <translation>是否接受 NVIDIA 许可协议？</translation>
    </message>
    <message>
        <source>%1 (as root)</source>
        <extracomment>%1 is one step of a plan.</extracomment>
        <translation>%1（以 root 身份）</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>There is no terminal to ask for agreement on, so nothing was changed.</source>
        <translation>没有可用于确认的终端，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Add --yes to agree beforehand.</source>
        <translation>加上 --yes 可预先同意。</translation>
    </message>
    <message>
        <source>Recover it?</source>
        <translation>是否恢复？</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>是否继续？</translation>
    </message>
    <message>
        <source>To revert this, run: cudnn-setup undo %1</source>
        <translation>如需撤销，请运行：cudnn-setup undo %1</translation>
    </message>
    <message>
        <source>It would be downloaded from %1. The rest of the plan depends on its files.</source>
        <translation>将从 %1 下载。计划的其余部分取决于其中的文件。</translation>
    </message>
    <message>
        <source>Download %1?</source>
        <extracomment>%1 is a size.</extracomment>
        <translation>是否下载 %1？</translation>
    </message>
    <message>
        <source>Download it?</source>
        <translation>是否下载？</translation>
    </message>
    <message>
        <source>(the working directory)</source>
        <translation>（当前工作目录）</translation>
    </message>
    <message>
        <source>The loader searches, in this order:</source>
        <translation>加载器按以下顺序查找：</translation>
    </message>
    <message>
        <source>Environments, as predicted (&quot;cudnn-setup verify --python PATH&quot; confirms one):</source>
        <translation>环境（预测结果；可用“cudnn-setup verify --python 路径”确认）：</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>计算能力 %1</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>present</source>
        <extracomment>Said of the NVIDIA driver.</extracomment>
        <translation>已安装</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>The cuDNN that a program gets.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (selected)</source>
        <translation>%1（已选）</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>The heading of a finding that needs no action.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <extracomment>%1 is a command to type in a terminal.</extracomment>
        <translation>请运行：%1</translation>
    </message>
    <message>
        <source>cuDNN is checked at each desktop login.</source>
        <translation>每次登录桌面时都会检查 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN is not checked at login.</source>
        <translation>登录时不检查 cuDNN。</translation>
    </message>
    <message>
        <source>%1 [y/N] </source>
        <translation>%1 [y/N] </translation>
    </message>
    <message>
        <source>y</source>
        <comment>the answer yes</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>Waiting for the administrator&apos;s password</source>
        <translation>正在等待管理员密码</translation>
    </message>
    <message>
        <source>%1% of peak</source>
        <translation>峰值的 %1%</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>之前为 %1</translation>
    </message>
    <message>
        <source>Files that were mapped:</source>
        <translation>已映射的文件：</translation>
    </message>
    <message>
        <source>There is no saved run %1.</source>
        <translation>没有编号为 %1 的已保存结果。</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup bench --saved&quot; lists them.</source>
        <translation>“cudnn-setup bench --saved”可列出它们。</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) in %1</source>
        <translation>
            <numerusform>%1 中的 %n 个名称</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete them?</source>
        <translation>是否删除？</translation>
    </message>
    <message>
        <source>cuDNN Setup has changed nothing on this machine.</source>
        <translation>cuDNN Setup 尚未对本机做任何更改。</translation>
    </message>
    <message>
        <source>Put these back as they were?</source>
        <translation>是否将这些恢复原状？</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>A download is checked against its published hash.</source>
        <translation>下载的文件会与其公布的哈希值比对。</translation>
    </message>
    <message>
        <source>Installed %1 in %2.</source>
        <translation>已将 %1 安装到 %2。</translation>
    </message>
    <message>
        <source>%1 is already installed in %2.</source>
        <translation>%1 已经安装在 %2 中。</translation>
    </message>
    <message>
        <source>Uninstalled %1 from %2.</source>
        <translation>已从 %2 卸载 %1。</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s folder</source>
        <translation>CUDA 工具包所在的文件夹</translation>
    </message>
    <message>
        <source>Act for this Python interpreter or environment alone</source>
        <translation>仅针对此 Python 解释器或环境</translation>
    </message>
    <message>
        <source>Act for this compiled program alone</source>
        <translation>仅针对此已编译的程序</translation>
    </message>
    <message>
        <source>Touch only your own files, and never ask for root</source>
        <translation>只更改您自己的文件，不请求 root 权限</translation>
    </message>
    <message>
        <source>Print the plan, and change nothing</source>
        <translation>只输出计划，不做更改</translation>
    </message>
    <message>
        <source>Ask no questions</source>
        <translation>不进行询问</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s licence</source>
        <translation>接受 NVIDIA 许可协议</translation>
    </message>
    <message>
        <source>A copy of NVIDIA&apos;s redist folder to download from</source>
        <translation>用于下载的 NVIDIA redist 文件夹镜像</translation>
    </message>
    <message>
        <source>The expected hash of a local file</source>
        <translation>本地文件应有的哈希值</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>Hash every file that has a record</source>
        <translation>对每个有记录的文件计算哈希值</translation>
    </message>
    <message>
        <source>The GPU to test, as CUDA numbers them</source>
        <translation>要测试的 GPU（按 CUDA 的编号）</translation>
    </message>
    <message>
        <source>Seconds before a step counts as hung</source>
        <translation>一个步骤被视为卡死前的秒数</translation>
    </message>
    <message>
        <source>Show the loader&apos;s search, folder by folder</source>
        <translation>逐个文件夹显示加载器的查找过程</translation>
    </message>
    <message>
        <source>Archives, packages, a folder or a version; by default the recommended release</source>
        <translation>压缩包、软件包、文件夹或版本号；默认为推荐版本</translation>
    </message>
    <message>
        <source>Cure every error and warning that can be cured</source>
        <translation>修复所有可修复的错误和警告</translation>
    </message>
    <message>
        <source>Where to take missing or damaged files from</source>
        <translation>缺失或损坏文件的来源</translation>
    </message>
    <message>
        <source>Leave the findings with this code alone</source>
        <translation>不处理带有此代码的问题</translation>
    </message>
    <message>
        <source>Load every part, and check a convolution on the GPU</source>
        <translation>加载所有组件，并在 GPU 上校验卷积</translation>
    </message>
    <message>
        <source>Measure checked convolutions on the GPU</source>
        <translation>在 GPU 上测量经过校验的卷积</translation>
    </message>
    <message>
        <source>One layer only</source>
        <translation>只测一层</translation>
    </message>
    <message>
        <source>Your own layer, such as c=64,h=56,k=128</source>
        <translation>自定义层，例如 c=64,h=56,k=128</translation>
    </message>
    <message>
        <source>Write the results to this file too</source>
        <translation>同时将结果写入此文件</translation>
    </message>
    <message>
        <source>List the saved runs</source>
        <translation>列出已保存的结果</translation>
    </message>
    <message>
        <source>Compare with a saved run; 1 is the latest</source>
        <translation>与已保存的结果对比；1 为最近一次</translation>
    </message>
    <message>
        <source>List the toolkits and the copies of cuDNN</source>
        <translation>列出工具包和 cuDNN 的各个副本</translation>
    </message>
    <message>
        <source>List the releases to download instead</source>
        <translation>改为列出可下载的版本</translation>
    </message>
    <message>
        <source>Select a toolkit, or a cuDNN that is installed, backed up or cached</source>
        <translation>选择工具包，或已安装、已备份、已缓存的 cuDNN</translation>
    </message>
    <message>
        <source>A toolkit&apos;s folder, or a version</source>
        <translation>工具包的文件夹或版本号</translation>
    </message>
    <message>
        <source>Which one, if there are several</source>
        <translation>有多个时指定其中之一</translation>
    </message>
    <message>
        <source>Delete the backups of this change</source>
        <translation>删除此更改的备份</translation>
    </message>
    <message>
        <source>Revert a change exactly</source>
        <translation>精确撤销一项更改</translation>
    </message>
    <message>
        <source>By default your latest</source>
        <translation>默认为您最近的一项</translation>
    </message>
    <message>
        <source>Print the settings for a shell, CMake, Bazel and make</source>
        <translation>输出供 shell、CMake、Bazel 和 make 使用的设置</translation>
    </message>
    <message>
        <source>Print a modulefile</source>
        <translation>输出 modulefile</translation>
    </message>
    <message>
        <source>Run a command with the cuDNN that it needs: run -- COMMAND</source>
        <translation>用命令所需的 cuDNN 运行它：run -- 命令</translation>
    </message>
    <message>
        <source>Name the cause of an error log, checked against this machine</source>
        <translation>指出错误日志的原因，并对照本机核实</translation>
    </message>
    <message>
        <source>The log; by default standard input</source>
        <translation>日志；默认为标准输入</translation>
    </message>
    <message>
        <source>Print a report for a bug tracker, without user and host names</source>
        <translation>输出不含用户名和主机名的问题报告</translation>
    </message>
    <message>
        <source>Turn the check at login on or off</source>
        <translation>开启或关闭登录时的检查</translation>
    </message>
    <message>
        <source>Show the downloads that are kept</source>
        <translation>显示保留的下载</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>删除它们</translation>
    </message>
    <message>
        <source>Keep them in this folder from now on</source>
        <translation>今后将它们保存在此文件夹</translation>
    </message>
    <message>
        <source>Installs, repairs and verifies NVIDIA cuDNN. NVIDIA does not endorse this program.</source>
        <translation>安装、修复并验证 NVIDIA cuDNN。本程序未获 NVIDIA 认可。</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup --help&quot; lists the commands and options.</source>
        <translation>“cudnn-setup --help”可列出命令和选项。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未给出命令。</translation>
    </message>
    <message>
        <source>Write it after two dashes: cudnn-setup run -- python train.py</source>
        <translation>请写在两个短横线之后：cudnn-setup run -- python train.py</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>Paste the error, then press Ctrl-D.</source>
        <translation>请粘贴错误信息，然后按 Ctrl-D。</translation>
    </message>
    <message>
        <source>Not recognised: this text has no message that is known to concern cuDNN.</source>
        <translation>无法识别：这段文本中没有已知与 cuDNN 有关的消息。</translation>
    </message>
    <message>
        <source>cached</source>
        <extracomment>Said of a release that has been downloaded already.</extracomment>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>推荐。</translation>
    </message>
    <message>
        <source>%1 of downloads are kept in %2</source>
        <translation>%2 中保留了 %1 的下载</translation>
    </message>
    <message>
        <source>There is no finding with the code %1 to skip.</source>
        <translation>没有代码为 %1 的问题可跳过。</translation>
    </message>
    <message>
        <source>Nothing that is wrong can be repaired from here.</source>
        <translation>现有问题都无法在此修复。</translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>没有需要修复的问题。</translation>
    </message>
    <message>
        <source>%1 is neither a CUDA toolkit nor a version.</source>
        <translation>%1 既不是 CUDA 工具包，也不是版本号。</translation>
    </message>
    <message>
        <source>No cuDNN %1 for %2 is installed, backed up or cached.</source>
        <translation>没有已安装、已备份或已缓存的适用于 %2 的 cuDNN %1。</translation>
    </message>
    <message>
        <source>%1 is in use already.</source>
        <translation>已在使用 %1。</translation>
    </message>
    <message>
        <source>Switched to %1.</source>
        <translation>已切换到 %1。</translation>
    </message>
    <message>
        <source>Go straight to the plan of a repair</source>
        <translation>直接显示修复计划</translation>
    </message>
    <message>
        <source>Check quietly, and notify if cuDNN has stopped working</source>
        <translation>静默检查，并在 cuDNN 失效时通知</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Needs a driver</source>
        <translation>需要驱动</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Just for you</source>
        <translation>仅供您使用</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>供所有用户使用</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Folder, in order</source>
        <translation>文件夹（按顺序）</translation>
    </message>
    <message>
        <source>Put there by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>In your own files</source>
        <translation>在您自己的文件中</translation>
    </message>
    <message>
        <source>The system&apos;s part is done, but the part in your own files is not.</source>
        <translation>系统部分已完成，但您自己文件中的部分尚未完成。</translation>
    </message>
    <message>
        <source>Undo the change in History, or mend the cause and run Repair.</source>
        <translation>请在历史记录中撤销此更改，或排除原因后运行修复。</translation>
    </message>
    <message>
        <source>Installed %1</source>
        <translation>已安装 %1</translation>
    </message>
    <message>
        <source>Switched to %1</source>
        <translation>已切换到 %1</translation>
    </message>
    <message>
        <source>Uninstalled %1</source>
        <translation>已卸载 %1</translation>
    </message>
    <message>
        <source>undone</source>
        <extracomment>The state of a change in the history.</extracomment>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>That change has a system part, which needs root.</source>
        <translation>该更改包含系统部分，需要 root 权限。</translation>
    </message>
    <message>
        <source>Run it without --user.</source>
        <translation>请去掉 --user 再运行。</translation>
    </message>
    <message>
        <source>History lists the IDs.</source>
        <translation>历史记录中列有各个 ID。</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Install cuDNN Setup again.</source>
        <translation>请重新安装 cuDNN Setup。</translation>
    </message>
    <message>
        <source>The password dialog was closed. Nothing was changed.</source>
        <translation>密码对话框已关闭。未做任何更改。</translation>
    </message>
    <message>
        <source>Administrator rights were not granted. Nothing was changed.</source>
        <translation>未获得管理员权限。未做任何更改。</translation>
    </message>
    <message>
        <source>This desktop has no way to ask for the administrator&apos;s password. Nothing was changed.</source>
        <translation>此桌面无法询问管理员密码。未做任何更改。</translation>
    </message>
    <message>
        <source>This needs root, and neither pkexec nor sudo gave it (%1). Nothing was changed.</source>
        <translation>此操作需要 root 权限，但 pkexec 和 sudo 都未授予（%1）。未做任何更改。</translation>
    </message>
    <message>
        <source>neither is installed</source>
        <translation>两者均未安装</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>正在完成</translation>
    </message>
    <message>
        <source>The helper was stopped before it had finished.</source>
        <translation>辅助程序在完成前被终止。</translation>
    </message>
    <message>
        <source>Repair recovers the change.</source>
        <translation>修复功能可恢复该更改。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Cannot act as user %1, who ran sudo.</source>
        <translation>无法以运行 sudo 的用户 %1 的身份操作。</translation>
    </message>
    <message>
        <source>Run it without sudo.</source>
        <translation>请不要使用 sudo 运行。</translation>
    </message>
    <message>
        <source>There is not enough disk space for %1.</source>
        <translation>没有足够的磁盘空间存放 %1。</translation>
    </message>
    <message>
        <source>There is not enough disk space in %1: %2 is needed.</source>
        <translation>%1 的磁盘空间不足：需要 %2。</translation>
    </message>
    <message>
        <source>%1 is on a read-only file system.</source>
        <translation>%1 位于只读文件系统上。</translation>
    </message>
    <message>
        <source>There is no permission for %1.</source>
        <translation>没有访问 %1 的权限。</translation>
    </message>
    <message>
        <source>%1 may not be changed as administrator (%2).</source>
        <translation>不允许以管理员身份更改 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 is a link, or can be written by someone other than root, so root will not work below it.</source>
        <translation>%1 是链接，或可被 root 以外的用户写入，因此 root 不会在其下操作。</translation>
    </message>
    <message>
        <source>The data did not arrive as planned: %1 (%2).</source>
        <translation>收到的数据与计划不符：%1（%2）。</translation>
    </message>
    <message>
        <source>Check that nothing else is changing the source files, and try again.</source>
        <translation>请确认没有其他程序在修改源文件，然后重试。</translation>
    </message>
    <message>
        <source>Another cuDNN Setup (process %1) is making a change.</source>
        <translation>另一个 cuDNN Setup（进程 %1）正在进行更改。</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>请等它完成后重试。</translation>
    </message>
    <message>
        <source>Another change was made after this plan was drawn up.</source>
        <translation>制定此计划之后又发生了其他更改。</translation>
    </message>
    <message>
        <source>%1 changed after this plan was drawn up.</source>
        <translation>制定此计划之后 %1 发生了变化。</translation>
    </message>
    <message>
        <source>Start again to get a current plan.</source>
        <translation>请重新开始以获得最新的计划。</translation>
    </message>
    <message>
        <source>%1 has been changed since, and going back would overwrite that change.</source>
        <translation>%1 此后已被修改，撤销会覆盖该修改。</translation>
    </message>
    <message>
        <source>Put it back as it was, or move it away, and try again.</source>
        <translation>请将其恢复原状或移走，然后重试。</translation>
    </message>
    <message>
        <source>A later change, %1, also altered %2.</source>
        <translation>之后的更改 %1 也修改了 %2。</translation>
    </message>
    <message>
        <source>Undo that one first.</source>
        <translation>请先撤销那项更改。</translation>
    </message>
    <message>
        <source>The backups of this change were freed, so it cannot be undone.</source>
        <translation>此更改的备份已释放，因此无法撤销。</translation>
    </message>
    <message>
        <source>The backup of %1 is gone, so this change cannot be undone.</source>
        <translation>%1 的备份已丢失，因此无法撤销此更改。</translation>
    </message>
    <message>
        <source>Install the release that you want instead.</source>
        <translation>请改为安装您需要的版本。</translation>
    </message>
    <message>
        <source>The record %1 is damaged (%2).</source>
        <translation>记录 %1 已损坏（%2）。</translation>
    </message>
    <message>
        <source>It is left as it is, and that change cannot be undone.</source>
        <translation>该记录将保持原样，对应的更改无法撤销。</translation>
    </message>
    <message>
        <source>%1 comes from a newer cuDNN Setup.</source>
        <translation>%1 来自更新版本的 cuDNN Setup。</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>该请求</translation>
    </message>
    <message>
        <source>Use that release, or a later one.</source>
        <translation>请使用该版本或更高版本。</translation>
    </message>
    <message>
        <source>%1 did not do its job: %2</source>
        <translation>%1 未能完成任务：%2</translation>
    </message>
    <message>
        <source>Everything was put back as it was.</source>
        <translation>一切已恢复原状。</translation>
    </message>
    <message>
        <source>The change is unfinished. Once the cause is mended, Repair recovers it.</source>
        <translation>更改尚未完成。排除原因后，修复功能可将其恢复。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>剩余 %1 秒</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>剩余 %1 分钟</translation>
    </message>
    <message>
        <source>%1, %2/s, %3</source>
        <translation>%1，%2/秒，%3</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 从 %2 变成了 %3。</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is gone.</source>
        <translation>%1 指向已不存在的 %2。</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit, or delete the link.</source>
        <translation>请安装 CUDA 工具包，或删除该链接。</translation>
    </message>
    <message>
        <source>Point it at %1.</source>
        <translation>将其指向 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>%1 is a folder, and %2 a number of further ones.
----------
%1 is a list of file names, and %2 the number of further ones.</extracomment>
        <translation>%1 以及另外 %2 个</translation>
    </message>
    <message>
        <source>Built for %1, but this machine is %2: %3 in %4.</source>
        <extracomment>%1 and %2 are processors, %3 is a list of files, and %4 their folder.</extracomment>
        <translation>为 %1 构建，但本机是 %2：%4 中的 %3。</translation>
    </message>
    <message>
        <source>Empty, cut short or overwritten: %1 of %2 in %3.</source>
        <extracomment>%1 is a list of files, %2 a release such as &quot;cuDNN 9.20.0&quot;, and %3 a folder.</extracomment>
        <translation>为空、被截断或被覆盖：%3 中 %2 的 %1。</translation>
    </message>
    <message>
        <source>Altered since it was installed: %1 of %2 in %3.</source>
        <translation>安装后被改动：%3 中 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 in %2 lacks %3.</source>
        <extracomment>%1 is a release, %2 its folder, and %3 a list of files.</extracomment>
        <translation>%2 中的 %1 缺少 %3。</translation>
    </message>
    <message>
        <source>%1 in %2 has parts of another release: %3.</source>
        <translation>%2 中的 %1 含有其他版本的组件：%3。</translation>
    </message>
    <message>
        <source>%1 in %2 has no headers.</source>
        <translation>%2 中的 %1 没有头文件。</translation>
    </message>
    <message>
        <source>That is enough to run programs. To compile them, install the full archive.</source>
        <translation>运行程序已足够。如需编译，请安装完整的压缩包。</translation>
    </message>
    <message>
        <source>The headers in %1 are of cuDNN %2, but the libraries are %3.</source>
        <translation>%1 中的头文件属于 cuDNN %2，但库文件是 %3。</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <extracomment>%1 is a folder, and %2 a list of header files.</extracomment>
        <translation>%1 缺少 %2。</translation>
    </message>
    <message>
        <source>%1 in %2 is built for CUDA %3, but that toolkit is %4.</source>
        <translation>%2 中的 %1 是为 CUDA %3 构建的，但该工具包是 %4。</translation>
    </message>
    <message>
        <source>It is part of the CUDA toolkit. Install the toolkit in full.</source>
        <translation>它是 CUDA 工具包的一部分。请完整安装工具包。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not installed.</source>
        <translation>%1 需要 %2，但它未安装。</translation>
    </message>
    <message>
        <source>cuDNN 8 opens %1 by that plain name, and only %2 exists.</source>
        <translation>cuDNN 8 会按 %1 这个不带版本号的名称打开库，但只存在 %2。</translation>
    </message>
    <message>
        <source>Add that name as a link.</source>
        <translation>为该名称添加链接。</translation>
    </message>
    <message>
        <source>One process gets parts of cuDNN from several folders: %1.</source>
        <translation>同一进程从多个文件夹加载了 cuDNN 的组件：%1。</translation>
    </message>
    <message>
        <source>Remove the copy that you do not use.</source>
        <translation>请删除您不使用的那个副本。</translation>
    </message>
    <message>
        <source>Take that entry off LD_LIBRARY_PATH, and keep the others.</source>
        <translation>从 LD_LIBRARY_PATH 中去掉该项，保留其他各项。</translation>
    </message>
    <message>
        <source>cuDNN does not load.</source>
        <translation>cuDNN 无法加载。</translation>
    </message>
    <message>
        <source>Install what that message names.</source>
        <translation>请安装该消息中提到的内容。</translation>
    </message>
    <message>
        <source>Copy %1 from %2. Nothing is downloaded.</source>
        <translation>从 %2 复制 %1。无需下载。</translation>
    </message>
    <message>
        <source>Install cuDNN %1 again, from its archive.</source>
        <translation>从压缩包重新安装 cuDNN %1。</translation>
    </message>
    <message>
        <source>Install a cuDNN for CUDA %1.</source>
        <translation>安装适用于 CUDA %1 的 cuDNN。</translation>
    </message>
    <message>
        <source>Install cuDNN.</source>
        <translation>安装 cuDNN。</translation>
    </message>
    <message>
        <source>Install that release again, or delete its files if no program needs it.</source>
        <translation>请重新安装该版本；如果没有程序需要它，也可删除其文件。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>It is in NVIDIA&apos;s repository.</source>
        <translation>它位于 NVIDIA 的软件源。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>未安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The GPU was not tested.</source>
        <translation>未测试 GPU。</translation>
    </message>
    <message>
        <source>%1 does not suit this machine.</source>
        <translation>%1 不适用于本机。</translation>
    </message>
    <message>
        <source>Builds stop at &quot;cannot find -lcudnn&quot;, or programs at &quot;cannot open shared object file&quot;.</source>
        <translation>构建会报“cannot find -lcudnn”，或程序会报“cannot open shared object file”。</translation>
    </message>
    <message>
        <source>ldconfig warns &quot;is not a symbolic link&quot;, and the copy stays behind at the next upgrade.</source>
        <translation>ldconfig 会警告“is not a symbolic link”，且该副本在下次升级时会遗留下来。</translation>
    </message>
    <message>
        <source>A program that asks for that name gets a library it was not made for, and may crash.</source>
        <translation>请求该名称的程序会得到不匹配的库，并可能崩溃。</translation>
    </message>
    <message>
        <source>Users who cannot read cuDNN cannot use it, and anyone who can write it can run code as its users.</source>
        <translation>无法读取 cuDNN 的用户不能使用它；而能写入它的人可以借其使用者的身份运行代码。</translation>
    </message>
    <message>
        <source>The linker says &quot;skipping incompatible libcudnn.so&quot;, then &quot;cannot find -lcudnn&quot;.</source>
        <translation>链接器会先报“skipping incompatible libcudnn.so”，再报“cannot find -lcudnn”。</translation>
    </message>
    <message>
        <source>Programs stop with &quot;file too short&quot; or &quot;Bus error&quot;, or give wrong results.</source>
        <translation>程序会因“file too short”或“Bus error”而停止，或给出错误结果。</translation>
    </message>
    <message>
        <source>Programs start, then abort when they first need it.</source>
        <translation>程序可以启动，但在首次用到它时会中止。</translation>
    </message>
    <message>
        <source>Programs stop with &quot;undefined symbol&quot; or a sub-library version mismatch.</source>
        <translation>程序会因“undefined symbol”或子库版本不匹配而停止。</translation>
    </message>
    <message>
        <source>Programs run, but nothing can be compiled against cuDNN.</source>
        <translation>程序可以运行，但无法基于 cuDNN 编译。</translation>
    </message>
    <message>
        <source>What you compile expects one release and gets another.</source>
        <translation>您编译的程序期望一个版本，得到的却是另一个。</translation>
    </message>
    <message>
        <source>It asks for another CUDA&apos;s cuBLAS, so programs abort at their first convolution.</source>
        <translation>它需要另一个 CUDA 的 cuBLAS，因此程序会在第一次卷积时中止。</translation>
    </message>
    <message>
        <source>Programs stop at &quot;cannot open shared object file&quot;, although cuDNN is installed.</source>
        <translation>虽然已安装 cuDNN，程序仍会报“cannot open shared object file”。</translation>
    </message>
    <message>
        <source>Programs get that copy, and report a version mismatch or fail to load it.</source>
        <translation>程序会得到该副本，并报告版本不匹配或加载失败。</translation>
    </message>
    <message>
        <source>Programs started from a terminal do not search the folders that you meant.</source>
        <translation>从终端启动的程序不会查找您想指定的文件夹。</translation>
    </message>
    <message>
        <source>An IDE, a Jupyter server or a service that was not started from a terminal may not find cuDNN.</source>
        <translation>不是从终端启动的 IDE、Jupyter 服务器或服务可能找不到 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN may be half old and half new.</source>
        <translation>cuDNN 可能处于半新半旧的状态。</translation>
    </message>
    <message>
        <source>Build scripts that expect include and lib64 under one root do not find cuDNN.</source>
        <translation>要求 include 和 lib64 位于同一根目录的构建脚本找不到 cuDNN。</translation>
    </message>
    <message>
        <source>It stops at &quot;cannot open shared object file&quot;, or quietly runs on the CPU.</source>
        <translation>它会报“cannot open shared object file”，或悄悄改在 CPU 上运行。</translation>
    </message>
    <message>
        <source>It reports a cuDNN version mismatch, and stops or runs on the CPU.</source>
        <translation>它会报告 cuDNN 版本不匹配，然后停止或改在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Convolutions on that GPU can fail with CUDNN_STATUS_EXECUTION_FAILED.</source>
        <translation>该 GPU 上的卷积可能因 CUDNN_STATUS_EXECUTION_FAILED 而失败。</translation>
    </message>
    <message>
        <source>%1 does not use cuDNN.</source>
        <translation>%1 不使用 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN is not installed.</source>
        <translation>未安装 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN is installed only inside environments.</source>
        <translation>cuDNN 仅安装在各个环境中。</translation>
    </message>
    <message>
        <source>cuDNN does not work here.</source>
        <translation>cuDNN 在本机无法工作。</translation>
    </message>
    <message>
        <source>%1 is installed and loads.</source>
        <translation>%1 已安装，可以加载。</translation>
    </message>
    <message>
        <source>%1 loads, but there is no GPU driver to run it on.</source>
        <translation>%1 可以加载，但没有可供运行的 GPU 驱动。</translation>
    </message>
    <message>
        <source>The compiler finds the headers of cuDNN %1 in %2 before those of %3.</source>
        <translation>编译器会先找到 %2 中 cuDNN %1 的头文件，而不是 %3 的。</translation>
    </message>
    <message>
        <source>Move them into the backup.</source>
        <translation>将它们移入备份。</translation>
    </message>
    <message>
        <source>Take that entry off %1, and keep the others.</source>
        <translation>从 %1 中去掉该项，保留其他各项。</translation>
    </message>
    <message>
        <source>A link is missing in %1: %2.</source>
        <translation>%1 中缺少链接：%2。</translation>
    </message>
    <message>
        <source>A link in %1 leads nowhere: %2.</source>
        <translation>%1 中有链接没有指向任何文件：%2。</translation>
    </message>
    <message>
        <source>A copy stands where a link belongs in %1: %2.</source>
        <translation>%1 中本应是链接的位置是一个副本：%2。</translation>
    </message>
    <message>
        <source>A name in %1 stands for another library than it says: %2.</source>
        <translation>%1 中有名称与其实际指向的库不符：%2。</translation>
    </message>
    <message>
        <source>Files of a second release are in %1: %2.</source>
        <translation>%1 中有另一个版本的文件：%2。</translation>
    </message>
    <message>
        <source>No start-up file sets it. Open a new terminal, or change the module or script that does.</source>
        <translation>没有启动文件设置它。请打开新终端，或修改设置它的模块或脚本。</translation>
    </message>
    <message>
        <source>%1 in %2 is found before %3 in %4.</source>
        <extracomment>%1 and %3 are releases such as &quot;cuDNN 9.20.0&quot;, and %2 and %4 their folders.</extracomment>
        <translation>%2 中的 %1 会先于 %4 中的 %3 被找到。</translation>
    </message>
    <message>
        <source>A broken %1 in %2 is found before %3 in %4.</source>
        <translation>%2 中损坏的 %1 会先于 %4 中的 %3 被找到。</translation>
    </message>
    <message>
        <source>Move that copy out of %1, into the backup.</source>
        <translation>将该副本从 %1 移入备份。</translation>
    </message>
    <message>
        <source>Turn that line into a comment.</source>
        <translation>将该行改为注释。</translation>
    </message>
    <message>
        <source>This shell&apos;s LD_LIBRARY_PATH lacks %1, though a new terminal&apos;s has it.</source>
        <translation>当前 shell 的 LD_LIBRARY_PATH 缺少 %1，但新终端中有。</translation>
    </message>
    <message>
        <source>Open a new terminal.</source>
        <translation>请打开一个新终端。</translation>
    </message>
    <message>
        <source>cuDNN is found only through LD_LIBRARY_PATH.</source>
        <translation>只能通过 LD_LIBRARY_PATH 找到 cuDNN。</translation>
    </message>
    <message>
        <source>Only %1 puts cuDNN on LD_LIBRARY_PATH, and most desktop terminals do not read that file.</source>
        <translation>只有 %1 把 cuDNN 加入 LD_LIBRARY_PATH，而大多数桌面终端不会读取该文件。</translation>
    </message>
    <message>
        <source>%1 is on LD_LIBRARY_PATH but does not answer, so every program waits for it.</source>
        <translation>%1 位于 LD_LIBRARY_PATH 中但没有响应，因此每个程序都会等待它。</translation>
    </message>
    <message>
        <source>Bring its network mount back, or take it off the path.</source>
        <translation>请恢复其网络挂载，或将其从路径中去掉。</translation>
    </message>
    <message>
        <source>Closed to ordinary users: %1.</source>
        <translation>普通用户无法访问：%1。</translation>
    </message>
    <message>
        <source>Writable by every user: %1.</source>
        <translation>所有用户都可写入：%1。</translation>
    </message>
    <message>
        <source>A home folder is never opened up. Install cuDNN outside it.</source>
        <translation>不会放开主目录的权限。请将 cuDNN 安装到主目录之外。</translation>
    </message>
    <message>
        <source>The change %1 (%2) did not finish.</source>
        <extracomment>%1 is an ID, and %2 what the change was about, such as &quot;cuDNN 9.20.0&quot;.</extracomment>
        <translation>更改 %1（%2）未完成。</translation>
    </message>
    <message>
        <source>Finish undoing it.</source>
        <translation>完成撤销。</translation>
    </message>
    <message>
        <source>Put back what it had changed.</source>
        <translation>还原它已更改的内容。</translation>
    </message>
    <message>
        <source>%1 in %2 is built for CUDA %3, but the selected toolkit is %4.</source>
        <translation>%2 中的 %1 是为 CUDA %3 构建的，但所选工具包是 %4。</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, and no cuDNN outside your environments.</source>
        <translation>没有 CUDA 工具包，您的环境之外也没有 cuDNN。</translation>
    </message>
    <message>
        <source>They bring their own, so nothing more is needed to run them.</source>
        <translation>这些环境自带所需的库，运行它们无需其他内容。</translation>
    </message>
    <message>
        <source>No cuDNN was found.</source>
        <translation>未找到 cuDNN。</translation>
    </message>
    <message>
        <source>No cuDNN was found for %1 in %2.</source>
        <translation>未找到供 %2 中 %1 使用的 cuDNN。</translation>
    </message>
    <message>
        <source>The selected toolkit, %1, has no cuDNN; %2 is in %3.</source>
        <translation>所选工具包 %1 没有 cuDNN；%2 位于 %3。</translation>
    </message>
    <message>
        <source>%1 has no lib64 folder.</source>
        <translation>%1 没有 lib64 文件夹。</translation>
    </message>
    <message>
        <source>Add lib64 as a link to %1.</source>
        <translation>添加指向 %1 的 lib64 链接。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers are in %1 and its libraries in %2, under no common root.</source>
        <translation>cuDNN 的头文件在 %1，库在 %2，没有共同的根目录。</translation>
    </message>
    <message>
        <source>Install %1 for it alone, beside what is there.</source>
        <translation>单独为它安装 %1，与现有版本并存。</translation>
    </message>
    <message>
        <source>Add the name as a link in %1.</source>
        <translation>在 %1 中添加该名称的链接。</translation>
    </message>
    <message>
        <source>%1 requires the wheel %2, which is not installed.</source>
        <translation>%1 需要 wheel %2，但它未安装。</translation>
    </message>
    <message>
        <source>It works from a terminal, but not from an IDE or Jupyter:</source>
        <translation>从终端可以运行，但从 IDE 或 Jupyter 不行：</translation>
    </message>
    <message>
        <source>%1 requires the wheel %2, which is in another folder than it looks in.</source>
        <translation>%1 需要 wheel %2，但它不在其查找的文件夹中。</translation>
    </message>
    <message>
        <source>%1 needs %2. That is in %3, where it does not look.</source>
        <translation>%1 需要 %2。后者位于 %3，但它不会查找那里。</translation>
    </message>
    <message>
        <source>%1 needs %2, and gets %3 under that name.</source>
        <translation>%1 需要 %2，但按该名称得到的是 %3。</translation>
    </message>
    <message>
        <source>%1 gets %2, which is damaged.</source>
        <translation>%1 得到的 %2 已损坏。</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, but %4 of %5 from %6.</source>
        <extracomment>%1 is a framework, %2 and %5 are releases, %3 and %6 their folders, and %4 a library.</extracomment>
        <translation>%1 从 %3 得到 %2，却从 %6 得到 %5 的 %4。</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, but not its part %4.</source>
        <translation>%1 从 %3 得到 %2，但缺少其组件 %4。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is such as &quot;nvcc 12.4&quot;, and %2 a folder.
----------
A framework in an environment, such as &quot;PyTorch 2.9 in ~/venv&quot;.
----------
%1 is a release, and %2 its folder.</extracomment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 needs %2, and gets %3 from %4.</source>
        <translation>%1 需要 %2，得到的却是 %4 中的 %3。</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <translation>%1（CUDA %2）</translation>
    </message>
    <message>
        <source>does not use cuDNN</source>
        <translation>不使用 cuDNN</translation>
    </message>
    <message>
        <source>will fail</source>
        <translation>将会失败</translation>
    </message>
    <message>
        <source>works only from a terminal</source>
        <translation>仅在终端中可用</translation>
    </message>
    <message>
        <source>should work</source>
        <extracomment>A prediction about a program; nothing was run.</extracomment>
        <translation>应可工作</translation>
    </message>
    <message>
        <source>comes too late</source>
        <extracomment>Said of a copy that the loader would reach only after another.</extracomment>
        <translation>顺序靠后</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>它来自 %1。</translation>
    </message>
    <message>
        <source>%1 is meant to put %2 on LD_LIBRARY_PATH, but does not.</source>
        <extracomment>%1 is a place such as &quot;~/.bashrc, line 3&quot;, and %2 a folder.</extracomment>
        <translation>%1 本意是把 %2 加入 LD_LIBRARY_PATH，但没有生效。</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>更正该行。</translation>
    </message>
    <message>
        <source>%1 overwrites LD_LIBRARY_PATH, and so loses %2.</source>
        <translation>%1 覆盖了 LD_LIBRARY_PATH，因而丢失了 %2。</translation>
    </message>
    <message>
        <source>%1 names %2, a toolkit that has been removed.</source>
        <translation>%1 引用了已被删除的工具包 %2。</translation>
    </message>
    <message>
        <source>Name %1 there instead.</source>
        <translation>将其改为 %1。</translation>
    </message>
    <message>
        <source>%1 did not finish starting, so a new terminal was not judged.</source>
        <translation>%1 未能完成启动，因此没有检查新终端。</translation>
    </message>
    <message>
        <source>cuDNN is not installed. The CUDA toolkit does not include it.</source>
        <translation>未安装 cuDNN。CUDA 工具包并不包含它。</translation>
    </message>
    <message>
        <source>cuDNN is in another toolkit than the selected one, as after a CUDA upgrade.</source>
        <translation>cuDNN 不在所选的工具包中，这常见于 CUDA 升级之后。</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s links is missing.</source>
        <translation>cuDNN 的某个链接缺失。</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s links leads nowhere.</source>
        <translation>cuDNN 的某个链接没有指向任何文件。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s links were copied as files.</source>
        <translation>cuDNN 的链接被复制成了普通文件。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s files or folders are closed to that user.</source>
        <translation>该用户无权访问 cuDNN 的文件或文件夹。</translation>
    </message>
    <message>
        <source>cuDNN was downloaded for another processor, such as Arm in place of x86_64.</source>
        <translation>下载的是其他处理器的 cuDNN，例如 Arm 而不是 x86_64。</translation>
    </message>
    <message>
        <source>A file of cuDNN is empty, cut short or altered.</source>
        <translation>cuDNN 的某个文件为空、被截断或被改动。</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s sub-libraries is missing.</source>
        <translation>cuDNN 的某个子库缺失。</translation>
    </message>
    <message>
        <source>The program gets parts of two cuDNN releases.</source>
        <translation>程序得到了两个 cuDNN 版本的组件。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers are missing or incomplete.</source>
        <translation>cuDNN 的头文件缺失或不完整。</translation>
    </message>
    <message>
        <source>The program was built with the headers of another release.</source>
        <translation>程序是用其他版本的头文件构建的。</translation>
    </message>
    <message>
        <source>cuDNN is in a folder that the program does not search.</source>
        <translation>cuDNN 位于程序不会查找的文件夹中。</translation>
    </message>
    <message>
        <source>An older cuDNN is found before the right one.</source>
        <translation>较旧的 cuDNN 先于正确的版本被找到。</translation>
    </message>
    <message>
        <source>The line that sets LD_LIBRARY_PATH is faulty.</source>
        <translation>设置 LD_LIBRARY_PATH 的那一行有误。</translation>
    </message>
    <message>
        <source>CUDA&apos;s stub library was loaded in place of the driver.</source>
        <translation>加载的是 CUDA 的存根库，而不是驱动。</translation>
    </message>
    <message>
        <source>The program was started without the terminal&apos;s LD_LIBRARY_PATH.</source>
        <translation>程序启动时没有终端中的 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>/usr/local/cuda or an alternatives link leads nowhere.</source>
        <translation>/usr/local/cuda 或某个 alternatives 链接没有指向任何文件。</translation>
    </message>
    <message>
        <source>The script expects lib64, and the toolkit has only lib.</source>
        <translation>脚本需要 lib64，但工具包只有 lib。</translation>
    </message>
    <message>
        <source>The script expects cuDNN&apos;s headers and libraries under one root.</source>
        <translation>脚本要求 cuDNN 的头文件和库位于同一根目录下。</translation>
    </message>
    <message>
        <source>The program was built for a newer cuDNN than it gets.</source>
        <translation>程序是为比它得到的更新的 cuDNN 构建的。</translation>
    </message>
    <message>
        <source>The framework&apos;s cuDNN wheel is missing or misplaced.</source>
        <translation>框架的 cuDNN wheel 缺失或位置不对。</translation>
    </message>
    <message>
        <source>The cuDNN wheel picks up a part from the system&apos;s copy.</source>
        <translation>cuDNN wheel 从系统的副本中加载了某个组件。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this CUDA.</source>
        <translation>NVIDIA 驱动对此 CUDA 来说太旧。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory was full. That is no fault of cuDNN&apos;s.</source>
        <translation>GPU 显存已满。这不是 cuDNN 的问题。</translation>
    </message>
    <message>
        <source>See with nvidia-smi what holds it, or use a smaller batch. TensorFlow and JAX take it all at the start, unless you set TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false.</source>
        <translation>请用 nvidia-smi 查看占用者，或减小批量。除非设置 TF_FORCE_GPU_ALLOW_GROWTH=true 或 XLA_PYTHON_CLIENT_PREALLOCATE=false，TensorFlow 和 JAX 会在启动时占满显存。</translation>
    </message>
    <message>
        <source>This message is harmless, and the program goes on.</source>
        <translation>此消息无害，程序会继续运行。</translation>
    </message>
    <message>
        <source>If something did fail, its cause is in another line.</source>
        <translation>如果确实出了问题，原因在其他行中。</translation>
    </message>
    <message>
        <source>cuDNN was given a tensor that is not contiguous, or too large. The installation is not at fault.</source>
        <translation>传给 cuDNN 的张量不连续或过大。安装本身没有问题。</translation>
    </message>
    <message>
        <source>Call .contiguous() on the input, or use a smaller batch.</source>
        <translation>请对输入调用 .contiguous()，或减小批量。</translation>
    </message>
    <message>
        <source>This source code was written for another major of cuDNN. The installation is not at fault.</source>
        <translation>这份源代码是为另一个 cuDNN 主版本编写的，安装本身没有问题。</translation>
    </message>
    <message>
        <source>Update the source, or build it against a personal install of the cuDNN that it names.</source>
        <translation>请更新源代码，或为个人安装它所要求的 cuDNN 版本后再构建。</translation>
    </message>
    <message>
        <source>A custom TensorFlow op is not linked against TensorFlow. cuDNN is not involved.</source>
        <translation>自定义的 TensorFlow 算子没有链接到 TensorFlow。与 cuDNN 无关。</translation>
    </message>
    <message>
        <source>Add these flags to the link: %1. On macOS, give &quot;-undefined dynamic_lookup&quot; to the C++ compiler, or to nvcc as %2.</source>
        <translation>请在链接时加上这些选项：%1。在 macOS 上，把“-undefined dynamic_lookup”传给 C++ 编译器，或以 %2 的形式传给 nvcc。</translation>
    </message>
    <message>
        <source>The driver was updated, and its old kernel module is still loaded. cuDNN is not at fault.</source>
        <translation>驱动已更新，但旧的内核模块仍在运行。这不是 cuDNN 的问题。</translation>
    </message>
    <message>
        <source>Restart the machine.</source>
        <translation>请重启机器。</translation>
    </message>
    <message>
        <source>The program needs cuDNN %1, and this machine has %2.</source>
        <translation>程序需要 cuDNN %1，而本机装的是 %2。</translation>
    </message>
    <message>
        <source>The program gets %1 from %2, and was built for a newer one.</source>
        <translation>程序从 %2 得到 %1，但它是为更新的版本构建的。</translation>
    </message>
    <message>
        <source>Confirmed on this machine</source>
        <translation>已在本机确认</translation>
    </message>
    <message>
        <source>Possible, but not found on this machine</source>
        <translation>有可能，但未在本机发现</translation>
    </message>
    <message>
        <source>Not a fault of cuDNN&apos;s</source>
        <translation>不是 cuDNN 的问题</translation>
    </message>
    <message>
        <source>There are several CUDA toolkits, and none is selected: %1.</source>
        <translation>有多个 CUDA 工具包，但都未被选中：%1。</translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit.</source>
        <translation>%1 不是 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Name the folder that holds bin, include and lib64, such as /usr/local/cuda.</source>
        <translation>请指定包含 bin、include 和 lib64 的文件夹，例如 /usr/local/cuda。</translation>
    </message>
    <message>
        <source>ld.so.conf cannot name %1, because of a #, =, : or control character in it.</source>
        <translation>%1 含有 #、=、: 或控制字符，无法写入 ld.so.conf。</translation>
    </message>
    <message>
        <source>Use a folder with a plainer name.</source>
        <translation>请使用名称更简单的文件夹。</translation>
    </message>
    <message>
        <source>/etc/ld.so.conf does not read /etc/ld.so.conf.d, so an entry there would do nothing.</source>
        <translation>/etc/ld.so.conf 不会读取 /etc/ld.so.conf.d，因此在那里添加条目不起作用。</translation>
    </message>
    <message>
        <source>Add this line to it: %1</source>
        <translation>请在其中添加这一行：%1</translation>
    </message>
    <message>
        <source>New terminals will find cuDNN. Those that are open now will not.</source>
        <translation>新开的终端能找到 cuDNN，已打开的终端不能。</translation>
    </message>
    <message>
        <source>Programs of this conda environment will find cuDNN. Its lib folder stays off the search path, where it would upset other programs.</source>
        <translation>此 conda 环境中的程序能找到 cuDNN。它的 lib 文件夹不会加入查找路径，以免干扰其他程序。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA 8 or earlier, but the toolkit is %2.</source>
        <translation>%1 是为 CUDA 8 或更早版本构建的，但工具包是 %2。</translation>
    </message>
    <message>
        <source>This %1 is built for CUDA %2, but the toolkit is %3.</source>
        <translation>此 %1 是为 CUDA %2 构建的，但工具包是 %3。</translation>
    </message>
    <message>
        <source>%1 does not say which CUDA it is built for, so that was not checked.</source>
        <translation>%1 没有说明是为哪个 CUDA 构建的，因此未作检查。</translation>
    </message>
    <message>
        <source>The libraries of %1 stay, for the programs that need them.</source>
        <translation>%1 的库会保留，供需要它们的程序使用。</translation>
    </message>
    <message>
        <source>Your LD_LIBRARY_PATH leads to the cuDNN in %1, which your terminals will still get first.</source>
        <translation>您的 LD_LIBRARY_PATH 指向 %1 中的 cuDNN，终端仍会优先使用它。</translation>
    </message>
    <message>
        <source>Build with %1.</source>
        <translation>构建时请加上 %1。</translation>
    </message>
    <message>
        <source>%1 is the choice of the alternatives group libcudnn.</source>
        <translation>%1 是 alternatives 组 libcudnn 的当前选择。</translation>
    </message>
    <message>
        <source>That line is not one that can be edited here. Change %1 to %2 in it by hand.</source>
        <translation>该行无法在此编辑。请手动将其中的 %1 改为 %2。</translation>
    </message>
    <message>
        <source>%1 belongs to the %2 package %3, and only %2 should replace it.</source>
        <extracomment>%1 is a file, %2 a package manager, and %3 a package.</extracomment>
        <translation>%1 属于 %2 软件包 %3，只应由 %2 替换。</translation>
    </message>
    <message>
        <source>This package has no headers. Programs can run with it, but cannot be compiled against it.</source>
        <translation>此软件包没有头文件。程序可以用它运行，但无法基于它编译。</translation>
    </message>
    <message>
        <source>Write %1, which loads these files when a framework is imported</source>
        <translation>写入 %1，它会在导入框架时加载这些文件</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message numerus="yes">
        <source>Put %n file(s) (%1) in %2</source>
        <extracomment>%1 is their size, and %2 a folder.</extracomment>
        <translation>
            <numerusform>将 %n 个文件（%1）放入 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n link(s) in %1</source>
        <translation>
            <numerusform>在 %1 中创建 %n 个链接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n old file(s) from %1 into the backup</source>
        <translation>
            <numerusform>将 %1 中的 %n 个旧文件移入备份</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside what cuDNN Setup changes as root. Change it by hand.</source>
        <translation>%1 不在 cuDNN Setup 以 root 身份更改的范围内。请手动更改。</translation>
    </message>
    <message>
        <source>The archive is %1, so it replaces cuDNN %2.</source>
        <translation>压缩包是 %1，因此会替换 cuDNN %2。</translation>
    </message>
    <message>
        <source>You cannot write to %1.</source>
        <translation>您无权写入 %1。</translation>
    </message>
    <message>
        <source>This is %1 for CUDA %2, but %3 needs %4.</source>
        <translation>这是适用于 CUDA %2 的 %1，但 %3 需要 %4。</translation>
    </message>
    <message>
        <source>Leave the file out, and the right release is downloaded.</source>
        <translation>不指定文件即可自动下载正确的版本。</translation>
    </message>
    <message>
        <source>This would break something that works now: %1</source>
        <translation>这会破坏目前正常工作的内容：%1</translation>
    </message>
    <message>
        <source>%1 is a real folder, not a link, so it cannot be switched.</source>
        <translation>%1 是真实的文件夹而不是链接，因此无法切换。</translation>
    </message>
    <message>
        <source>Rename it after its version, such as cuda-12.4, and try again.</source>
        <translation>请按其版本重命名（例如 cuda-12.4），然后重试。</translation>
    </message>
    <message>
        <source>%1 is managed by conda or by the distribution, and is not selected this way.</source>
        <translation>%1 由 conda 或发行版管理，不能这样选择。</translation>
    </message>
    <message>
        <source>This holds for your new terminals only.</source>
        <translation>这只对您新开的终端有效。</translation>
    </message>
    <message>
        <source>Your CUDA_HOME names %1, and builds that read it will go on using that.</source>
        <translation>您的 CUDA_HOME 指向 %1，读取它的构建仍会使用该工具包。</translation>
    </message>
    <message>
        <source>%1 has no cuDNN of its own. Repair can add one afterwards.</source>
        <translation>%1 没有自己的 cuDNN。之后可通过修复添加。</translation>
    </message>
    <message>
        <source>This changes what is built from now on. A program that is built already keeps its own major.</source>
        <translation>这只影响今后的构建。已构建的程序仍使用原来的主版本。</translation>
    </message>
    <message>
        <source>There is no whole cuDNN with headers to make a prefix from.</source>
        <translation>没有带头文件的完整 cuDNN 可用于创建前缀目录。</translation>
    </message>
    <message>
        <source>loading %1</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>describing the convolutions to cuDNN</source>
        <translation>向 cuDNN 描述卷积</translation>
    </message>
    <message>
        <source>starting the driver</source>
        <translation>启动驱动</translation>
    </message>
    <message>
        <source>starting cuDNN on the GPU</source>
        <translation>在 GPU 上启动 cuDNN</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>It failed while %1: %2</source>
        <translation>%1 时失败：%2</translation>
    </message>
    <message>
        <source>It crashed while %1: %2</source>
        <translation>%1 时崩溃：%2</translation>
    </message>
    <message>
        <source>It stopped answering while %1.</source>
        <translation>%1 时失去响应。</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>The test program could not start: %1</source>
        <translation>测试程序无法启动：%1</translation>
    </message>
    <message>
        <source>The NVIDIA driver did not start (%1).</source>
        <translation>NVIDIA 驱动未能启动（%1）。</translation>
    </message>
    <message>
        <source>The driver does not see that GPU (%1).</source>
        <translation>驱动找不到该 GPU（%1）。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full.</source>
        <translation>GPU 显存已满。</translation>
    </message>
    <message>
        <source>Another program has the GPU to itself.</source>
        <translation>另一个程序独占了该 GPU。</translation>
    </message>
    <message>
        <source>The GPU test needs cuDNN 7 or later.</source>
        <translation>GPU 测试需要 cuDNN 7 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter or environment.</source>
        <translation>%1 不是 Python 解释器或环境。</translation>
    </message>
    <message>
        <source>Name the environment&apos;s folder, or its bin/python.</source>
        <translation>请指定环境的文件夹或其中的 bin/python。</translation>
    </message>
    <message>
        <source>%1 is not a compiled program for this machine.</source>
        <translation>%1 不是适用于本机的已编译程序。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>cuDNN %1 or later</source>
        <translation>cuDNN %1 或更高版本</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>%1 is cut short: the download is incomplete.</source>
        <translation>%1 被截断：下载不完整。</translation>
    </message>
    <message>
        <source>%1 needs far more memory to unpack than any cuDNN archive.</source>
        <translation>解压 %1 所需的内存远超任何 cuDNN 压缩包。</translation>
    </message>
    <message>
        <source>%1 cannot be read from its disk.</source>
        <translation>无法从磁盘读取 %1。</translation>
    </message>
    <message>
        <source>%1 is corrupt: its data is damaged.</source>
        <translation>%1 已损坏：数据有误。</translation>
    </message>
    <message>
        <source>%1 is a web page (HTML), not an archive; probably a login or error page was saved.</source>
        <translation>%1 是网页（HTML）而不是压缩包；保存下来的很可能是登录页或错误页。</translation>
    </message>
    <message>
        <source>Download the archive in a browser after logging in, or let cuDNN Setup download it.</source>
        <translation>请登录后用浏览器下载压缩包，或让 cuDNN Setup 下载。</translation>
    </message>
    <message>
        <source>%1 is a Windows program.</source>
        <translation>%1 是 Windows 程序。</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for Linux.</source>
        <translation>请下载 Linux 版的 cuDNN 压缩包。</translation>
    </message>
    <message>
        <source>%1 is not an archive or a package.</source>
        <translation>%1 不是压缩包或软件包。</translation>
    </message>
    <message>
        <source>Choose the .tar.xz or .tgz file from NVIDIA, or the folder that it was unpacked into.</source>
        <translation>请选择来自 NVIDIA 的 .tar.xz 或 .tgz 文件，或其解压后的文件夹。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>This system&apos;s libarchive lacks a decoder that cuDNN&apos;s packages need.</source>
        <translation>本系统的 libarchive 缺少 cuDNN 软件包所需的解码器。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>%1 holds far more than any cuDNN release.</source>
        <translation>%1 的内容远多于任何 cuDNN 版本。</translation>
    </message>
    <message>
        <source>Choose NVIDIA&apos;s own archive.</source>
        <translation>请选择 NVIDIA 官方的压缩包。</translation>
    </message>
    <message>
        <source>%1 is unsafe: its entry %2 leads outside the archive.</source>
        <translation>%1 不安全：其中的条目 %2 指向压缩包之外。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s archives never do that. Download a fresh copy from NVIDIA.</source>
        <translation>NVIDIA 的压缩包不会这样。请从 NVIDIA 重新下载。</translation>
    </message>
    <message>
        <source>%1 gave a web page (HTML) in place of the archive; probably a login is needed.</source>
        <translation>%1 返回的是网页（HTML）而不是压缩包；很可能需要登录。</translation>
    </message>
    <message>
        <source>Download it in a browser, and install that file.</source>
        <translation>请用浏览器下载，然后安装该文件。</translation>
    </message>
    <message>
        <source>The download of %1 has the SHA-256 %2, not the published %3.</source>
        <translation>从 %1 下载的文件 SHA-256 为 %2，而不是公布的 %3。</translation>
    </message>
    <message>
        <source>It was deleted, and nothing was installed. Try again later, or from another mirror.</source>
        <translation>文件已删除，未安装任何内容。请稍后重试或换一个镜像。</translation>
    </message>
    <message>
        <source>Clear the download cache, or move it to another disk.</source>
        <translation>请清除下载缓存，或将其移到另一块磁盘。</translation>
    </message>
    <message>
        <source>The mirror&apos;s %1 is not the file that NVIDIA published: its SHA-256 differs from the built-in one.</source>
        <translation>镜像上的 %1 不是 NVIDIA 发布的文件：其 SHA-256 与内置值不同。</translation>
    </message>
    <message>
        <source>It is not a cuDNN manifest that lists a Linux build.</source>
        <translation>它不是列有 Linux 版本的 cuDNN 清单。</translation>
    </message>
    <message>
        <source>Looking for releases</source>
        <translation>正在查找版本</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s server could not be reached, so this is the built-in list.</source>
        <translation>无法连接 NVIDIA 的服务器，因此这是内置列表。</translation>
    </message>
    <message>
        <source>%1 was left out.</source>
        <translation>已略过 %1。</translation>
    </message>
    <message>
        <source>The mirror %1 lists no cuDNN release.</source>
        <translation>镜像 %1 没有列出任何 cuDNN 版本。</translation>
    </message>
    <message>
        <source>It must have an index page that names its redistrib_*.json files, and need no login.</source>
        <translation>它必须有列出 redistrib_*.json 文件的索引页，且无需登录。</translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2</source>
        <translation>cuDNN %1（CUDA %2）</translation>
    </message>
    <message>
        <source>It is built for CUDA %1, and the toolkit is %2.</source>
        <translation>它是为 CUDA %1 构建的，而工具包是 %2。</translation>
    </message>
    <message>
        <source>It is the newest for %1; no GPU was found to check it against.</source>
        <translation>它是适用于 %1 的最新版本；未找到可供核对的 GPU。</translation>
    </message>
    <message>
        <source>It is the newest for %1, and supports your driver and GPU.</source>
        <translation>它是适用于 %1 的最新版本，并支持您的驱动和 GPU。</translation>
    </message>
    <message>
        <source>It fits, but is older.</source>
        <translation>适用，但版本较旧。</translation>
    </message>
    <message>
        <source>No cuDNN is known for %1 on this processor.</source>
        <translation>没有已知适用于此处理器上 %1 的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 holds too many files to be a cuDNN release.</source>
        <translation>%1 中的文件太多，不像是一个 cuDNN 版本。</translation>
    </message>
    <message>
        <source>Name the folder that the archive was unpacked into.</source>
        <translation>请指定压缩包解压到的文件夹。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>服务器返回了 %1</translation>
    </message>
    <message>
        <source>%1 could not be fetched: %2.</source>
        <translation>无法获取 %1：%2。</translation>
    </message>
    <message>
        <source>Check the network and the proxy.</source>
        <translation>请检查网络和代理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address.</source>
        <translation>“%1”不是 http:// 或 https:// 地址。</translation>
    </message>
    <message>
        <source>%1 is far larger than a list of releases.</source>
        <translation>%1 远大于一份版本列表。</translation>
    </message>
    <message>
        <source>Another cuDNN Setup is downloading the same file.</source>
        <translation>另一个 cuDNN Setup 正在下载同一个文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the release that was asked for.</source>
        <translation>%1 比所请求的版本大。</translation>
    </message>
    <message>
        <source>The file on the server has changed. Try again later.</source>
        <translation>服务器上的文件已改变。请稍后重试。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for Linux on %1.</source>
        <translation>请下载适用于 %1 的 Linux 版 cuDNN 压缩包。</translation>
    </message>
    <message>
        <source>%1 is cuDNN for Windows.</source>
        <translation>%1 是 Windows 版的 cuDNN。</translation>
    </message>
    <message>
        <source>That holds under WSL too.</source>
        <translation>在 WSL 下也是如此。</translation>
    </message>
    <message>
        <source>%1 is cuDNN for macOS.</source>
        <translation>%1 是 macOS 版的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 has cuDNN only for another CUDA than CUDA %2.</source>
        <translation>%1 中的 cuDNN 不适用于 CUDA %2。</translation>
    </message>
    <message>
        <source>Download the build for your CUDA.</source>
        <translation>请下载适用于您的 CUDA 的版本。</translation>
    </message>
    <message>
        <source>%1 holds cuDNN&apos;s headers, but no cuDNN library.</source>
        <translation>%1 含有 cuDNN 的头文件，但没有 cuDNN 库。</translation>
    </message>
    <message>
        <source>Give it together with the run-time package of the same release.</source>
        <translation>请将它与同一版本的运行时软件包一起提供。</translation>
    </message>
    <message>
        <source>%1 holds the cuDNN samples, not cuDNN itself.</source>
        <translation>%1 含有的是 cuDNN 示例，而不是 cuDNN 本身。</translation>
    </message>
    <message>
        <source>%1 holds no cuDNN.</source>
        <translation>%1 中没有 cuDNN。</translation>
    </message>
    <message>
        <source>%1 mixes more than one cuDNN release (see %2).</source>
        <translation>%1 混有多个 cuDNN 版本（见 %2）。</translation>
    </message>
    <message>
        <source>Choose one archive, or the folder of one release.</source>
        <translation>请选择一个压缩包，或单个版本的文件夹。</translation>
    </message>
    <message>
        <source>%1 is built for %2 processors, and this machine is %3. The linker would say &quot;skipping incompatible libcudnn.so&quot;.</source>
        <translation>%1 是为 %2 处理器构建的，而本机是 %3。链接器会报“skipping incompatible libcudnn.so”。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 is cut short.</source>
        <translation>%1 已损坏：%2 被截断。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 is not a cuDNN library.</source>
        <translation>%1 已损坏：%2 不是 cuDNN 库。</translation>
    </message>
    <message>
        <source>%1 is older than cuDNN 5, which is the oldest that can be installed.</source>
        <translation>%1 早于可安装的最旧版本 cuDNN 5。</translation>
    </message>
    <message>
        <source>%1 is cudnn-jit, a reduced build that most frameworks cannot use.</source>
        <translation>%1 是 cudnn-jit，一个大多数框架无法使用的精简版本。</translation>
    </message>
    <message>
        <source>%1 is incomplete: it lacks %2.</source>
        <translation>%1 不完整：缺少 %2。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 does not say which cuDNN release it is.</source>
        <translation>%1 没有说明它是哪个 cuDNN 版本。</translation>
    </message>
    <message>
        <source>Give its headers too, or use NVIDIA&apos;s archive.</source>
        <translation>请同时提供其头文件，或使用 NVIDIA 的压缩包。</translation>
    </message>
    <message>
        <source>Leave it out for a folder or for several files.</source>
        <translation>对于文件夹或多个文件，请不要使用它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256.</source>
        <translation>“%1”不是 SHA-256 值。</translation>
    </message>
    <message>
        <source>It has 64 hexadecimal digits.</source>
        <translation>它应有 64 位十六进制数字。</translation>
    </message>
    <message>
        <source>The SHA-256 of %1 is %2, not the expected %3.</source>
        <translation>%1 的 SHA-256 为 %2，而不是预期的 %3。</translation>
    </message>
    <message>
        <source>There is not enough disk space in %1 to unpack the archive.</source>
        <translation>%1 的磁盘空间不足，无法解压。</translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR to another folder to unpack in.</source>
        <translation>请在那里释放空间，或将 TMPDIR 设为另一个用于解压的文件夹。</translation>
    </message>
    <message>
        <source>It needs driver %1 or later, and this machine has %2.</source>
        <translation>它需要 %1 或更高版本的驱动，而本机是 %2。</translation>
    </message>
    <message>
        <source>The driver supports CUDA only up to %1.</source>
        <translation>驱动最高只支持 CUDA %1。</translation>
    </message>
    <message>
        <source>It no longer supports the %1 (compute capability %2).</source>
        <translation>它已不再支持 %1（计算能力 %2）。</translation>
    </message>
    <message>
        <source>The last cuDNN for this GPU is %1.</source>
        <translation>支持此 GPU 的最后一个 cuDNN 是 %1。</translation>
    </message>
    <message>
        <source>It is older than the %1 (compute capability %2), and may be slow or fail on it.</source>
        <translation>它比 %1（计算能力 %2）更早，在其上可能很慢或出错。</translation>
    </message>
    <message>
        <source>The first cuDNN made for this GPU is %1.</source>
        <translation>为此 GPU 设计的第一个 cuDNN 是 %1。</translation>
    </message>
    <message>
        <source>It needs glibc %1, and this machine has %2.</source>
        <translation>它需要 glibc %1，而本机是 %2。</translation>
    </message>
    <message>
        <source>a line break</source>
        <translation>换行符</translation>
    </message>
    <message>
        <source>Use a folder with a plainer name. XDG_DATA_HOME moves a personal install.</source>
        <translation>请使用名称更简单的文件夹。可用 XDG_DATA_HOME 更改个人安装的位置。</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>请先安装。</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>out of GPU memory</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>not throttled</source>
        <translation>未降频</translation>
    </message>
    <message>
        <source>at its power limit</source>
        <translation>已达功耗上限</translation>
    </message>
    <message>
        <source>throttled by heat</source>
        <translation>因过热降频</translation>
    </message>
    <message>
        <source>throttled by the hardware</source>
        <translation>被硬件降频</translation>
    </message>
    <message>
        <source>Typical gain over FP32: %1.</source>
        <translation>相对 FP32 的典型加速比：%1。</translation>
    </message>
    <message>
        <source>Typical speed against %1: %2×.</source>
        <translation>相对 %1 的典型速度：%2 倍。</translation>
    </message>
    <message>
        <source>Check the GPU&apos;s number, and CUDA_VISIBLE_DEVICES.</source>
        <translation>请检查 GPU 编号和 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. nvidia-smi shows what is using it; try again when that has finished, or choose another GPU.</source>
        <translation>这不是 cuDNN 的问题。nvidia-smi 可显示占用者；请等它结束后重试，或选择另一个 GPU。</translation>
    </message>
    <message>
        <source>Check the installation: Repair may know the cause.</source>
        <translation>请检查安装：修复功能也许能找到原因。</translation>
    </message>
    <message>
        <source>%1 could not be loaded, so what depends on it was not tested.</source>
        <translation>无法加载 %1，因此未测试依赖它的功能。</translation>
    </message>
    <message>
        <source>Another program was keeping the GPU %1% busy, so speeds are lower than it can reach.</source>
        <translation>另一个程序占用了 GPU 的 %1%，因此速度低于其应有水平。</translation>
    </message>
    <message>
        <source>Some layers did not fit in the GPU&apos;s free memory.</source>
        <translation>部分层无法放入 GPU 的空闲显存。</translation>
    </message>
    <message>
        <source>Its results differ from the CPU&apos;s.</source>
        <translation>其结果与 CPU 的不一致。</translation>
    </message>
    <message>
        <source>Do not trust training on this setup. Run a deep check of the files; if they are intact, suspect the driver or the card.</source>
        <translation>请勿信任在此环境下的训练结果。请对文件做深度检查；如果文件完好，问题可能出在驱动或显卡上。</translation>
    </message>
    <message>
        <source>%1 does not load.</source>
        <translation>%1 无法加载。</translation>
    </message>
    <message>
        <source>%1 works on the %2: its convolutions match the CPU&apos;s.</source>
        <translation>%1 在 %2 上工作正常：卷积结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>%1 loads, but fails on the GPU.</source>
        <translation>%1 可以加载，但在 GPU 上出错。</translation>
    </message>
    <message>
        <source>The files of %1 load. The GPU was not tested.</source>
        <translation>%1 的文件可以加载。未测试 GPU。</translation>
    </message>
    <message>
        <source>The files of %1 load. The GPU test did not finish.</source>
        <translation>%1 的文件可以加载。GPU 测试未完成。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward data</source>
        <translation>反向（数据）</translation>
    </message>
    <message>
        <source>Backward filter</source>
        <translation>反向（卷积核）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known size with a whole number.</source>
        <translation>“%1”不是已知的整数尺寸参数。</translation>
    </message>
    <message>
        <source>The shape lacks %1.</source>
        <translation>形状中缺少 %1。</translation>
    </message>
    <message>
        <source>Both c and k must be multiples of groups.</source>
        <translation>c 和 k 都必须是 groups 的倍数。</translation>
    </message>
    <message>
        <source>A tensor of that shape has more elements than cuDNN can count.</source>
        <translation>该形状的张量元素数超出了 cuDNN 的计数范围。</translation>
    </message>
    <message>
        <source>The filter is larger than the padded image.</source>
        <translation>卷积核比填充后的图像还大。</translation>
    </message>
    <message>
        <source>Write it like c=64,h=56,k=128. You may add n, w, r, s, stride, pad, groups and name.</source>
        <translation>请写成 c=64,h=56,k=128 的形式。还可以添加 n、w、r、s、stride、pad、groups 和 name。</translation>
    </message>
    <message>
        <source>The saved run %1 is damaged, and is left out.</source>
        <translation>已保存的结果 %1 已损坏，已略过。</translation>
    </message>
    <message>
        <source>Name the toolkit&apos;s folder with --cuda.</source>
        <translation>请用 --cuda 指定工具包的文件夹。</translation>
    </message>
    <message>
        <source>Give the file with --archive.</source>
        <translation>请用 --archive 指定该文件。</translation>
    </message>
    <message>
        <source>Name it with --python or --program.</source>
        <translation>请用 --python 或 --program 指定。</translation>
    </message>
    <message>
        <source>For that, add --user.</source>
        <translation>为此请加上 --user。</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>A personal install needs no password.</source>
        <translation>个人安装不需要密码。</translation>
    </message>
    <message>
        <source>The list of releases shows what fits.</source>
        <translation>版本列表会显示哪些适用。</translation>
    </message>
    <message>
        <source>A personal install goes into your home folder instead.</source>
        <translation>个人安装会改为装入您的主文件夹。</translation>
    </message>
    <message>
        <source>Run cuDNN Setup as that folder&apos;s owner, close it to other writers, or make a personal install.</source>
        <translation>请以该文件夹所有者的身份运行 cuDNN Setup，或禁止他人写入，或进行个人安装。</translation>
    </message>
    <message>
        <source>These files belong to the package %1.</source>
        <translation>这些文件属于软件包 %1。</translation>
    </message>
    <message>
        <source>On Jetson the driver comes with JetPack.</source>
        <translation>在 Jetson 上，驱动随 JetPack 提供。</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA GPU, install its driver and restart.</source>
        <translation>如果本机有 NVIDIA GPU，请安装其驱动并重启。</translation>
    </message>
    <message>
        <source>A change of cuDNN Setup&apos;s did not finish.</source>
        <translation>cuDNN Setup 的一次更改未完成。</translation>
    </message>
    <message>
        <source>If a build script needs one, cuDNN Setup can make it.</source>
        <translation>如果构建脚本需要，cuDNN Setup 可以创建一个。</translation>
    </message>
    <message>
        <source>Remove its package, then install the build for CUDA %1.</source>
        <translation>请先删除其软件包，再安装适用于 CUDA %1 的版本。</translation>
    </message>
    <message>
        <source>If you use that toolkit, install cuDNN for it.</source>
        <translation>如果您使用该工具包，请为它安装 cuDNN。</translation>
    </message>
    <message>
        <source>That copy serves the machine&apos;s own toolkit. Switch if you mean the other.</source>
        <translation>该副本供本机默认工具包使用。如果您要用另一个，请切换。</translation>
    </message>
    <message>
        <source>Choose one of them.</source>
        <translation>请选择其中一个。</translation>
    </message>
    <message>
        <source>Changing %1 needs the administrator&apos;s rights.</source>
        <translation>更改 %1 需要管理员权限。</translation>
    </message>
    <message>
        <source>This machine has no intact copy to take it from.</source>
        <translation>本机没有可供取用的完好副本。</translation>
    </message>
    <message>
        <source>It needs the archive of %1 for CUDA %2.</source>
        <translation>需要适用于 CUDA %2 的 %1 压缩包。</translation>
    </message>
    <message>
        <source>A SHA-256 checks one file.</source>
        <translation>一个 SHA-256 只能校验一个文件。</translation>
    </message>
    <message>
        <source>For a Python script, name its interpreter.</source>
        <translation>对于 Python 脚本，请指定其解释器。</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. These steps are made together or not at all, and can be undone.</source>
        <translation>尚未做任何更改。这些步骤要么全部执行，要么都不执行，并且可以撤销。</translation>
    </message>
    <message>
        <source>Programs will go on getting the cuDNN of %1, the machine&apos;s own toolkit, until you switch.</source>
        <translation>在切换之前，程序仍会使用本机工具包 %1 的 cuDNN。</translation>
    </message>
    <message>
        <source>Get the build for CUDA %1, or choose another toolkit.</source>
        <translation>请获取适用于 CUDA %1 的版本，或选择其他工具包。</translation>
    </message>
    <message>
        <source>Upgrade that package, or remove it first. A personal install leaves it alone.</source>
        <translation>请先升级或移除该软件包。个人安装不会改动它。</translation>
    </message>
    <message>
        <source>A check shows why.</source>
        <translation>检查一次即可看到原因。</translation>
    </message>
    <message>
        <source>Activate the environment, or name the toolkit each time.</source>
        <translation>请激活该环境，或每次都指定工具包。</translation>
    </message>
    <message>
        <source>The list of copies shows who owns each.</source>
        <translation>副本列表显示了每个副本的归属。</translation>
    </message>
    <message>
        <source>Name the version, or the toolkit.</source>
        <translation>请指定版本或工具包。</translation>
    </message>
    <message>
        <source>Undo its install, or switch to another cuDNN first.</source>
        <translation>请撤销其安装，或先切换到其他 cuDNN。</translation>
    </message>
    <message>
        <source>Nothing more is left to undo.</source>
        <translation>没有其他可撤销的内容。</translation>
    </message>
    <message>
        <source>Undo &quot;%1&quot;.</source>
        <extracomment>%1 is a line of the history, such as &quot;Installed cuDNN 9.20.0&quot;.</extracomment>
        <translation>撤销“%1”。</translation>
    </message>
    <message>
        <source>Delete %1 of backups, after which &quot;%2&quot; can no longer be undone.</source>
        <extracomment>%1 is a size, and %2 a line of the history.</extracomment>
        <translation>删除 %1 的备份，之后“%2”将无法撤销。</translation>
    </message>
    <message>
        <source>Delete %1 of downloads, and nothing that is installed.</source>
        <translation>删除 %1 的下载文件，已安装的内容不受影响。</translation>
    </message>
    <message>
        <source>A SHA-256 is for a local file.</source>
        <translation>SHA-256 只适用于本地文件。</translation>
    </message>
    <message>
        <source>in %1, for everyone who uses it</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is a toolkit such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>位于 %1，供所有使用者使用</translation>
    </message>
    <message>
        <source>for %1 alone</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is an environment or a program.</extracomment>
        <translation>仅供 %1 使用</translation>
    </message>
    <message>
        <source>in your home folder, just for you</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;.</extracomment>
        <translation>位于您的主文件夹，仅供您使用</translation>
    </message>
    <message>
        <source>Install %1 %2.</source>
        <extracomment>%1 is a release, and %2 says where and for whom.</extracomment>
        <translation>安装 %1，%2。</translation>
    </message>
    <message>
        <source>Replace %1 with %2 (older) %3.</source>
        <extracomment>%1 is a release, %2 a version, and %3 says where and for whom.</extracomment>
        <translation>用 %2（较旧）替换 %1，%3。</translation>
    </message>
    <message>
        <source>Replace %1 with %2 (newer) %3.</source>
        <translation>用 %2（较新）替换 %1，%3。</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s).</source>
        <translation>
            <numerusform>修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list of copies shows both.</source>
        <translation>副本列表中列出了两者。</translation>
    </message>
    <message>
        <source>Switch to %1.</source>
        <extracomment>%1 is a toolkit or a release, such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>切换到 %1。</translation>
    </message>
    <message>
        <source>Uninstall %1 from %2.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>从 %2 卸载 %1。</translation>
    </message>
    <message>
        <source>Download %1.</source>
        <extracomment>%1 is a release such as &quot;cuDNN 9.20.0 for CUDA 13&quot;.</extracomment>
        <translation>下载 %1。</translation>
    </message>
    <message>
        <source>%1 now belongs to the package %2, and going back would change it.</source>
        <extracomment>%1 is a file, and %2 a package&apos;s name.</extracomment>
        <translation>%1 现在属于软件包 %2，还原会改动它。</translation>
    </message>
    <message>
        <source>Remove that package first, or leave this change as it is.</source>
        <translation>请先移除该软件包，或保留此更改。</translation>
    </message>
    <message>
        <source>%1 is not cuDNN Setup&apos;s to change, so programs that are not started from your terminal still get the cuDNN in %2.</source>
        <translation>cuDNN Setup 不能更改 %1，因此不从您的终端启动的程序仍会使用 %2 中的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 belongs to the %2 package %3, and only %2 should change it.</source>
        <extracomment>%1 is a file, %2 a package manager, and %3 a package.</extracomment>
        <translation>%1 属于 %2 软件包 %3，只应由 %2 更改。</translation>
    </message>
    <message>
        <source>Upgrade that package, or remove it.</source>
        <translation>请升级或移除该软件包。</translation>
    </message>
    <message>
        <source>Unless your terminal sets LD_LIBRARY_PATH: %1</source>
        <extracomment>%1 is the description of a fault.</extracomment>
        <translation>除非您的终端设置了 LD_LIBRARY_PATH，否则：%1</translation>
    </message>
    <message>
        <source>Only a login gets it, from %1.</source>
        <translation>只有登录时才能得到它，来自 %1。</translation>
    </message>
    <message>
        <source>Only %1 puts cuDNN on LD_LIBRARY_PATH, and a login, as over ssh, does not get it.</source>
        <translation>只有 %1 把 cuDNN 加入 LD_LIBRARY_PATH，而登录（如通过 ssh）时得不到它。</translation>
    </message>
    <message>
        <source>A new terminal&apos;s %1 lacks %2, so the compiler does not find your cuDNN.</source>
        <extracomment>%1 is LIBRARY_PATH or CPATH, and %2 a folder.</extracomment>
        <translation>新终端的 %1 中缺少 %2，因此编译器找不到您的 cuDNN。</translation>
    </message>
    <message>
        <source>A new terminal&apos;s %1 has %2, which does not exist, in place of %3.</source>
        <translation>新终端的 %1 中是并不存在的 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>LIBRARY_PATH has programs linked against %1 in %2, and not against %3.</source>
        <extracomment>%1 and %3 are releases such as &quot;cuDNN 9.20.0&quot;, and %2 a folder.</extracomment>
        <translation>LIBRARY_PATH 使程序链接到 %2 中的 %1，而不是 %3。</translation>
    </message>
    <message>
        <source>Have the linker search %1 first.</source>
        <translation>让链接器先搜索 %1。</translation>
    </message>
    <message>
        <source>%1 did not finish starting, so a login was not judged.</source>
        <translation>%1 未能完成启动，因此未判断登录环境。</translation>
    </message>
    <message>
        <source>%1 is installed, but whether a terminal finds it could not be checked.</source>
        <translation>%1 已安装，但无法检查终端能否找到它。</translation>
    </message>
    <message>
        <source>%1 is read-only, so it is left as it is. Correct it with the tool that manages it.</source>
        <translation>%1 是只读的，因此保持不变。请用管理它的工具来更正。</translation>
    </message>
    <message>
        <source>%1 is read-only. Add this line at its end, with the tool that manages it.</source>
        <translation>%1 是只读的。请用管理它的工具在末尾添加这一行。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>Make it writable, or correct it with the tool that manages it.</source>
        <translation>请将其设为可写，或用管理它的工具来更正。</translation>
    </message>
    <message>
        <source>Your shell could no longer read %1 after this edit, so nothing was changed.</source>
        <translation>此修改会使您的 shell 无法读取 %1，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Correct the lines that the plan shows by hand.</source>
        <translation>请手动更正计划中显示的行。</translation>
    </message>
    <message>
        <source>not judged</source>
        <extracomment>Said of an environment while the terminal&apos;s settings are unknown.</extracomment>
        <translation>未能判断</translation>
    </message>
    <message>
        <source>Standard output could not be written: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>Log what is read and done to standard error</source>
        <translation>将读取和执行的内容记录到标准错误</translation>
    </message>
    <message>
        <source>There is too little memory, or no further process or thread may be started.</source>
        <translation>内存不足，或无法再启动更多进程或线程。</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits that &quot;ulimit -a&quot; shows, and try again.</source>
        <translation>请关闭其他程序，或提高“ulimit -a”显示的限制，然后重试。</translation>
    </message>
    <message>
        <source>cuDNN Setup met an error of its own (%1).</source>
        <translation>cuDNN Setup 发生了内部错误（%1）。</translation>
    </message>
    <message>
        <source>Check the machine again, and report this as a bug.</source>
        <translation>请重新检查本机，并将此作为缺陷报告。</translation>
    </message>
    <message>
        <source>In a password, write / as %2F, # as %23 and ? as %3F.</source>
        <translation>在密码中，请把 / 写成 %2F，# 写成 %23，? 写成 %3F。</translation>
    </message>
    <message>
        <source>The files are in place. Verifying them was cancelled.</source>
        <translation>文件已就位。验证已取消。</translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) may fail after this change, since cuDNN opens its parts on first use. Waiting is safer.</source>
        <translation>
            <numerusform>cuDNN 在首次使用时才打开各个部件，因此 %n 个正在运行的任务可能在此更改后失败。等它们结束更安全。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other users&apos; jobs that use this cuDNN may fail, and cannot be seen from your account.</source>
        <translation>其他用户使用此 cuDNN 的任务可能会失败，而您的账户看不到它们。</translation>
    </message>
    <message>
        <source>The files are in place. Terminals will find them once you have added the line above.</source>
        <translation>文件已就位。添加上面那一行之后，终端就能找到它们。</translation>
    </message>
    <message>
        <source>%1 sees no GPU.</source>
        <translation>%1 没有发现 GPU。</translation>
    </message>
    <message>
        <source>%1 sees: %2.</source>
        <translation>%1 发现了：%2。</translation>
    </message>
    <message>
        <source>A convolution in %1 matches the CPU&apos;s.</source>
        <translation>%1 中的卷积与 CPU 的结果一致。</translation>
    </message>
    <message>
        <source>Act for the whole machine, and not for the project at hand</source>
        <translation>针对整台机器，而不是当前项目</translation>
    </message>
    <message>
        <source>With &quot;-- COMMAND&quot;, the seconds after which it is ended</source>
        <translation>与“-- 命令”一起使用：多少秒后结束该命令</translation>
    </message>
    <message>
        <source>Say whether your program will use the GPU, and if not, why</source>
        <translation>判断你的程序能否使用 GPU，如不能则说明原因</translation>
    </message>
    <message>
        <source>With &quot;-- COMMAND&quot;, run it a second time to confirm the cure</source>
        <translation>与“-- 命令”一起使用：再运行一次以确认修复</translation>
    </message>
    <message>
        <source>Replace a framework whose build cannot use this GPU</source>
        <translation>替换无法使用此 GPU 的框架构建</translation>
    </message>
    <message>
        <source>Write it after two dashes: cudnn-setup check -- python train.py</source>
        <translation>请写在两个短横线之后：cudnn-setup check -- python train.py</translation>
    </message>
    <message>
        <source>--timeout is for a command, and none was given.</source>
        <translation>--timeout 用于命令，但没有给出命令。</translation>
    </message>
    <message>
        <source>A command shows by itself what it uses.</source>
        <translation>命令运行时自会显示它用到了什么。</translation>
    </message>
    <message>
        <source>Name either a command or a place.</source>
        <translation>请指定命令或位置，二者选一。</translation>
    </message>
    <message>
        <source>Running it once. Ctrl-C ends it, and judges what it has loaded so far.</source>
        <translation>正在运行一次。按 Ctrl-C 可结束它，并根据已加载的内容作出判断。</translation>
    </message>
    <message>
        <source>Run the command again, to confirm the cure?</source>
        <translation>再次运行该命令以确认修复吗？</translation>
    </message>
    <message>
        <source>The command was not run again, so it may yet ask for more.</source>
        <translation>该命令没有再次运行，因此它可能还需要别的库。</translation>
    </message>
    <message>
        <source>Add --accept-license to let Repair download it.</source>
        <translation>加上 --accept-license，修复功能才能下载它。</translation>
    </message>
    <message>
        <source>It said: &quot;%1&quot;.</source>
        <extracomment>%1 is what a package manager printed.</extracomment>
        <translation>它的输出：“%1”。</translation>
    </message>
    <message>
        <source>The disk filled up while packages were installed in %1.</source>
        <translation>在 %1 中安装软件包时磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>The package index could not be reached.</source>
        <translation>无法连接软件包索引。</translation>
    </message>
    <message>
        <source>Check the network, the proxy and the index in the package manager&apos;s settings.</source>
        <translation>请检查网络、代理以及包管理器设置中的索引。</translation>
    </message>
    <message>
        <source>The package index has no ready-built package that fits.</source>
        <translation>软件包索引中没有合适的预编译包。</translation>
    </message>
    <message>
        <source>Check that the configured index or channel carries NVIDIA&apos;s packages.</source>
        <translation>请确认所配置的索引或频道提供 NVIDIA 的软件包。</translation>
    </message>
    <message>
        <source>The packages in %1 ask for versions that cannot all hold.</source>
        <translation>%1 中的软件包所要求的版本互相冲突。</translation>
    </message>
    <message>
        <source>Loosen the pin that it names, or give the frameworks an environment each.</source>
        <translation>请放宽其中提到的版本限制，或让每个框架各用一个环境。</translation>
    </message>
    <message>
        <source>The package manager failed in %1.</source>
        <translation>包管理器在 %1 中运行失败。</translation>
    </message>
    <message>
        <source>Run its command in a terminal to see all that it says.</source>
        <translation>请在终端中运行其命令，查看完整输出。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory may have been full, though the log does not say so.</source>
        <translation>显存可能已满，但日志并未说明。</translation>
    </message>
    <message>
        <source>A repair of that program adds the folder.</source>
        <translation>修复该程序即可加入此文件夹。</translation>
    </message>
    <message>
        <source>%1 is not installed outside any environment.</source>
        <translation>环境之外没有安装 %1。</translation>
    </message>
    <message>
        <source>For a Python environment, run Repair in its project. For any other program:</source>
        <translation>如果是 Python 环境，请在其项目中运行修复。如果是其他程序：</translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <extracomment>%1 says what a fault is.</extracomment>
        <translation>可能：%1</translation>
    </message>
    <message>
        <source>Give CMake these options: %1</source>
        <translation>请给 CMake 加上这些选项：%1</translation>
    </message>
    <message>
        <source>Build with these flags: %1</source>
        <translation>请用这些参数构建：%1</translation>
    </message>
    <message>
        <source>A library that cuDNN or the program loads is not found.</source>
        <translation>找不到 cuDNN 或程序要加载的某个库。</translation>
    </message>
    <message>
        <source>Programs abort when they first need it, or quietly run on the CPU.</source>
        <translation>程序在首次需要它时中止，或悄悄改用 CPU 运行。</translation>
    </message>
    <message>
        <source>That does not reach this environment.</source>
        <translation>这不影响此环境。</translation>
    </message>
    <message>
        <source>%1 is built without CUDA, so it runs on the CPU.</source>
        <translation>%1 构建时未启用 CUDA，因此在 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2.</source>
        <translation>%1 是为 CUDA %2 构建的。</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 (compute capability %3).</source>
        <translation>%1 不含适用于 %2（计算能力 %3）的代码。</translation>
    </message>
    <message>
        <source>That is enough to run programs. To compile them, install its development package.</source>
        <translation>这足以运行程序。若要编译，请安装其开发包。</translation>
    </message>
    <message>
        <source>A later wheel has the part itself, but %1 asks for %2.</source>
        <translation>较新的 wheel 自带该组件，但 %1 要求 %2。</translation>
    </message>
    <message>
        <source>Remove the system&apos;s copy, or make it the same release.</source>
        <translation>请删除系统中的副本，或将其换成相同版本。</translation>
    </message>
    <message>
        <source>%1 needs %2 and %3 needs %4, which cannot both hold.</source>
        <extracomment>%1 and %3 are frameworks or a GPU, and %2 and %4 requirements such as nvidia-cudnn-cu12&gt;=9.8.</extracomment>
        <translation>%1 需要 %2，而 %3 需要 %4，二者无法同时满足。</translation>
    </message>
    <message>
        <source>Install an earlier release of the framework.</source>
        <translation>请安装该框架的较早版本。</translation>
    </message>
    <message>
        <source>Give each an environment of its own.</source>
        <translation>请让它们各用一个环境。</translation>
    </message>
    <message>
        <source>Have %1 remove %2.</source>
        <extracomment>In these three, %1 is a package manager and %2 a list of packages.</extracomment>
        <translation>让 %1 删除 %2。</translation>
    </message>
    <message>
        <source>Have %1 install %2.</source>
        <translation>让 %1 安装 %2。</translation>
    </message>
    <message>
        <source>Have %1 install %2 afresh.</source>
        <translation>让 %1 重新安装 %2。</translation>
    </message>
    <message>
        <source>Use a release that was built for this system, or run it in a newer container.</source>
        <translation>请使用为此系统构建的版本，或在较新的容器中运行。</translation>
    </message>
    <message>
        <source>Build it again with this cuDNN&apos;s headers, or install the release that it was built for.</source>
        <translation>请用此 cuDNN 的头文件重新构建，或安装它构建时所用的版本。</translation>
    </message>
    <message>
        <source>It needs a later release of the CUDA toolkit.</source>
        <translation>它需要更新版本的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Take that library&apos;s folder off LD_LIBRARY_PATH.</source>
        <translation>请从 LD_LIBRARY_PATH 中去掉该库所在的文件夹。</translation>
    </message>
    <message>
        <source>runs on the CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>%1 has the wheel %2, but its files are gone.</source>
        <translation>%1 装有 wheel %2，但其文件已丢失。</translation>
    </message>
    <message>
        <source>%1 opens cuDNN by the plain name libcudnn.so, and %2 has only %3.</source>
        <translation>%1 用不带版本号的名称 libcudnn.so 打开 cuDNN，而 %2 中只有 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2, and the wheel %3 is not installed.</source>
        <translation>%1 需要 %2，但未安装 wheel %3。</translation>
    </message>
    <message>
        <source>%1 gets %2, which no longer supports the %3.</source>
        <translation>%1 得到的是 %2，它已不再支持 %3。</translation>
    </message>
    <message>
        <source>A library of CUDA&apos;s is of a release that its users cannot work with.</source>
        <translation>某个 CUDA 库的版本与依赖它的组件不兼容。</translation>
    </message>
    <message>
        <source>It stops at &quot;undefined symbol&quot;, or quietly runs on the CPU.</source>
        <translation>它会因“undefined symbol”而停止，或悄悄改用 CPU 运行。</translation>
    </message>
    <message>
        <source>The program calls a function that this cuDNN lacks.</source>
        <translation>程序调用了此 cuDNN 没有的函数。</translation>
    </message>
    <message>
        <source>A library needs a newer glibc or libstdc++.</source>
        <translation>某个库需要更新的 glibc 或 libstdc++。</translation>
    </message>
    <message>
        <source>It stops with &quot;version GLIBC… not found&quot;.</source>
        <translation>它会因“version GLIBC… not found”而停止。</translation>
    </message>
    <message>
        <source>Two packages own the same files.</source>
        <translation>两个软件包拥有相同的文件。</translation>
    </message>
    <message>
        <source>Installing one overwrites the other, and removing one breaks the other.</source>
        <translation>安装其中一个会覆盖另一个，删除其中一个会破坏另一个。</translation>
    </message>
    <message>
        <source>The framework is built for the CPU, or for a CUDA or GPU that cannot work here.</source>
        <translation>该框架是为 CPU 构建的，或是为此处无法使用的 CUDA 或 GPU 构建的。</translation>
    </message>
    <message>
        <source>It does not use the GPU.</source>
        <translation>它不会使用 GPU。</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, and %4 gets %5 from %6. One process cannot hold both.</source>
        <extracomment>%1 and %4 are frameworks, %2 and %5 releases, and %3 and %6 their folders.</extracomment>
        <translation>%1 从 %3 得到 %2，而 %4 从 %6 得到 %5。同一进程无法同时容纳两者。</translation>
    </message>
    <message>
        <source>If it is meant to use a GPU, install its build for CUDA.</source>
        <translation>如果希望它使用 GPU，请安装其 CUDA 构建。</translation>
    </message>
    <message>
        <source>%1 does not find %2, which it opens for some features.</source>
        <translation>%1 找不到 %2，而它的部分功能需要。</translation>
    </message>
    <message>
        <source>Only work on several GPUs needs it.</source>
        <translation>只有多 GPU 任务才需要它。</translation>
    </message>
    <message>
        <source>%1 looked for %2, and did not find it.</source>
        <translation>%1 查找过 %2，但没有找到。</translation>
    </message>
    <message>
        <source>That is no fault if it can do without.</source>
        <translation>如果它不需要也能运行，这就不算故障。</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 own the same files.</source>
        <translation>%3 中的 %1 和 %2 拥有相同的文件。</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 own the same files, and the second has overwritten them.</source>
        <translation>%3 中的 %1 和 %2 拥有相同的文件，且后者已将其覆盖。</translation>
    </message>
    <message>
        <source>Your frameworks are built for different CUDA majors. Give each an environment of its own.</source>
        <translation>你的各个框架是为不同的 CUDA 主版本构建的。请让它们各用一个环境。</translation>
    </message>
    <message>
        <source>%1 gets %2, which only stands in for the real library while linking.</source>
        <translation>%1 得到的是 %2，它只是链接时用来代替真实库的桩。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and gets %3 of CUDA %4.</source>
        <translation>%1 是为 CUDA %2 构建的，得到的却是 CUDA %4 的 %3。</translation>
    </message>
    <message>
        <source>%1 loads %2, which needs %3. %4 is too old to have that.</source>
        <extracomment>%1 is a framework, %2 a library, %3 a version such as GLIBC_2.34, and %4 the system&apos;s library.</extracomment>
        <translation>%1 加载的 %2 需要 %3，而 %4 太旧，不含该版本。</translation>
    </message>
    <message>
        <source>%1 calls %2, which %3 does not have.</source>
        <translation>%1 调用了 %2，但 %3 中没有它。</translation>
    </message>
    <message>
        <source>%1 gets %2, which is too old for %3: it lacks %4.</source>
        <extracomment>%1 is a framework, %2 and %3 are libraries, and %4 is a function.</extracomment>
        <translation>%1 得到的 %2 对 %3 来说太旧：其中缺少 %4。</translation>
    </message>
    <message>
        <source>%1 asks for %2, and gets release %3 in %4.</source>
        <translation>%1 要求 %2，得到的却是 %4 中的 %3 版。</translation>
    </message>
    <message>
        <source>Install the package that holds %1, or put its folder on LD_LIBRARY_PATH.</source>
        <translation>请安装包含 %1 的软件包，或将其文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Install %1 for CUDA %2 from NVIDIA.</source>
        <translation>请从 NVIDIA 安装适用于 CUDA %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 will not run on the GPU.</source>
        <translation>%1 无法在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Nothing in %1 is known to use cuDNN or CUDA.</source>
        <translation>未发现 %1 中有使用 cuDNN 或 CUDA 的内容。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU.</source>
        <translation>%1 在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Whether %1 will run on the GPU could not be checked.</source>
        <translation>无法确认 %1 能否在 GPU 上运行。</translation>
    </message>
    <message>
        <source>%1 should load, but there are warnings, and no GPU was seen here.</source>
        <translation>%1 应能加载，但有警告，且此处没有发现 GPU。</translation>
    </message>
    <message>
        <source>%1 finds every library that it needs, but no GPU was seen here.</source>
        <translation>%1 能找到所需的全部库，但此处没有发现 GPU。</translation>
    </message>
    <message>
        <source>%1 should run on the GPU, but there are warnings.</source>
        <translation>%1 应能在 GPU 上运行，但有警告。</translation>
    </message>
    <message>
        <source>%1 should run on the GPU: it finds every library that it needs.</source>
        <translation>%1 应能在 GPU 上运行：它能找到所需的全部库。</translation>
    </message>
    <message>
        <source>%1 got every library of CUDA&apos;s that it asked for.</source>
        <translation>%1 得到了它请求的所有 CUDA 库。</translation>
    </message>
    <message>
        <source>%1 went on without a library of CUDA&apos;s, so it may have run on the CPU.</source>
        <translation>%1 在缺少某个 CUDA 库的情况下继续运行，因此可能用的是 CPU。</translation>
    </message>
    <message>
        <source>%1 asked for no library of CUDA&apos;s.</source>
        <translation>%1 没有请求任何 CUDA 库。</translation>
    </message>
    <message>
        <source>That holds only until it was stopped.</source>
        <translation>此结论仅截至它被停止之时。</translation>
    </message>
    <message>
        <source>%1 of your environments will not run on the GPU.</source>
        <translation>你有 %1 个环境无法在 GPU 上运行。</translation>
    </message>
    <message>
        <source>It is built without CUDA.</source>
        <translation>它构建时未启用 CUDA。</translation>
    </message>
    <message>
        <source>It uses no cuDNN, and this test of the GPU needs one.</source>
        <translation>它不使用 cuDNN，而此 GPU 测试需要 cuDNN。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a framework, and %2 a release of cuDNN.</extracomment>
        <translation>%1 搭配 %2</translation>
    </message>
    <message>
        <source>A convolution in %1 differs from the CPU&apos;s.</source>
        <translation>%1 中的卷积与 CPU 的结果不一致。</translation>
    </message>
    <message>
        <source>cuDNN itself works on this GPU. A trace shows what else the framework lacks.</source>
        <translation>cuDNN 本身在此 GPU 上工作正常。跟踪运行可显示框架还缺少什么。</translation>
    </message>
    <message>
        <source>Install a release of the framework that suits this machine.</source>
        <translation>请安装适合这台机器的框架版本。</translation>
    </message>
    <message>
        <source>In %1, %2 becomes %3, so that the next sync keeps the cure.</source>
        <translation>在 %1 中，%2 将改为 %3，以便下次同步时保留此修复。</translation>
    </message>
    <message>
        <source>%1 gains %2, so that the next sync keeps the cure.</source>
        <translation>%1 中将加入 %2，以便下次同步时保留此修复。</translation>
    </message>
    <message>
        <source>%1 still lists %2, so the next sync brings it back. Take it out of the project.</source>
        <translation>%1 仍列有 %2，下次同步会把它装回来。请将它从项目中移除。</translation>
    </message>
    <message>
        <source>Asking the package manager for its plan</source>
        <translation>正在向包管理器询问其计划</translation>
    </message>
    <message>
        <source>The package manager finds nothing to change.</source>
        <translation>包管理器认为没有需要更改的内容。</translation>
    </message>
    <message>
        <source>Make the environment afresh: its records no longer match its files.</source>
        <translation>请重新创建该环境：其记录已与文件不符。</translation>
    </message>
    <message>
        <source>%1 decides which packages are installed.</source>
        <translation>安装哪些软件包由 %1 决定。</translation>
    </message>
    <message>
        <source>Take %1 out of it.</source>
        <translation>请从中移除 %1。</translation>
    </message>
    <message>
        <source>%1 is not changed, since that would build the project. To keep the cure after a sync, add it yourself.</source>
        <translation>不会更改 %1，因为那样会构建该项目。若要在同步后保留修复，请自行添加。</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>%1: %2, installed afresh</source>
        <extracomment>%1 is a package, and %2 its version.</extracomment>
        <translation>%1：%2，重新安装</translation>
    </message>
    <message>
        <source>only the CPU</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>The download is %1, less what is cached.</source>
        <translation>下载量为 %1，已缓存的部分除外。</translation>
    </message>
    <message>
        <source>The size of the download is not known.</source>
        <translation>下载大小未知。</translation>
    </message>
    <message numerus="yes">
        <source>Change %n package(s) in %1.</source>
        <translation>
            <numerusform>更改 %1 中的 %n 个软件包。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run this in %1</source>
        <translation>在 %1 中运行</translation>
    </message>
    <message>
        <source>%1 is no Python environment, and no project that has one.</source>
        <translation>%1 不是 Python 环境，也不是带有环境的项目。</translation>
    </message>
    <message>
        <source>Make the project&apos;s environment first, or name the environment&apos;s folder.</source>
        <translation>请先创建项目的环境，或指定环境所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no environment, project or program named %1.</source>
        <translation>没有名为 %1 的环境、项目或程序。</translation>
    </message>
    <message>
        <source>What %1 starts can only be learned by running it.</source>
        <translation>只有运行 %1 才能知道它会启动什么。</translation>
    </message>
    <message>
        <source>testing %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>%1 sets LD_LIBRARY_PATH by running a command. Activate the environment, and check again.</source>
        <translation>%1 通过运行命令来设置 LD_LIBRARY_PATH。请激活该环境后再检查。</translation>
    </message>
    <message>
        <source>It is not known which of CUDA&apos;s libraries %1 opens.</source>
        <translation>不清楚 %1 会打开哪些 CUDA 库。</translation>
    </message>
    <message>
        <source>%1 is managed by the system, which lets no other tool change its packages.</source>
        <translation>%1 由系统管理，不允许其他工具更改其软件包。</translation>
    </message>
    <message>
        <source>Make a virtual environment, and install your framework there.</source>
        <translation>请创建虚拟环境，并在其中安装你的框架。</translation>
    </message>
    <message>
        <source>%1 belongs to another user.</source>
        <translation>%1 属于另一位用户。</translation>
    </message>
    <message>
        <source>Ask its owner to repair it, or make an environment of your own.</source>
        <translation>请让其所有者修复，或创建你自己的环境。</translation>
    </message>
    <message>
        <source>Make it writable, or make an environment of your own.</source>
        <translation>请将其设为可写，或创建你自己的环境。</translation>
    </message>
    <message>
        <source>%1 manages %2, and was not found.</source>
        <translation>%2 由 %1 管理，但找不到该工具。</translation>
    </message>
    <message>
        <source>Put %1 on your PATH, and repair again.</source>
        <translation>请将 %1 加入 PATH，然后再次修复。</translation>
    </message>
    <message>
        <source>pip %1 is too old to show its plan beforehand.</source>
        <translation>pip %1 太旧，无法事先显示其计划。</translation>
    </message>
    <message>
        <source>%1 is not executable.</source>
        <translation>%1 不可执行。</translation>
    </message>
    <message>
        <source>Put its interpreter in front, such as python or bash.</source>
        <translation>请在前面加上解释器，例如 python 或 bash。</translation>
    </message>
    <message>
        <source>The trace has no place to go: %1.</source>
        <translation>没有可存放跟踪记录的位置：%1。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you can write.</source>
        <translation>请将 TMPDIR 设为你可写入的文件夹。</translation>
    </message>
    <message>
        <source>Changing packages</source>
        <translation>正在更改软件包</translation>
    </message>
    <message>
        <source>%1 has lost some of its own files.</source>
        <translation>%1 丢失了自身的部分文件。</translation>
    </message>
    <message>
        <source>%1 could do that only by replacing %2.</source>
        <translation>%1 只有替换 %2 才能做到。</translation>
    </message>
    <message>
        <source>Have the project ask for the build that is installed, or sync it first.</source>
        <translation>请让项目要求已安装的构建版本，或先同步项目。</translation>
    </message>
    <message>
        <source>not offered to programs</source>
        <translation>未提供给程序</translation>
    </message>
    <message>
        <source>Results, against float64 on the CPU:</source>
        <translation>结果（与 CPU 上的 float64 比较）：</translation>
    </message>
    <message>
        <source>The files are in place. Programs can use the GPU once the driver starts.</source>
        <translation>文件已就位。驱动能够启动后，程序即可使用 GPU。</translation>
    </message>
    <message>
        <source>With this driver, a toolkit of CUDA %1 would do.</source>
        <translation>使用此驱动时，可以用 CUDA %1 的工具包。</translation>
    </message>
    <message>
        <source>It needs a toolkit of CUDA %1 or earlier.</source>
        <translation>它需要 CUDA %1 或更早的工具包。</translation>
    </message>
    <message>
        <source>The toolkit, CUDA %1, is older than the %2 (compute capability %3).</source>
        <translation>工具包 CUDA %1 比 %2（计算能力 %3）更旧。</translation>
    </message>
    <message>
        <source>This GPU needs a toolkit of CUDA %1 or later.</source>
        <translation>此 GPU 需要 CUDA %1 或更新的工具包。</translation>
    </message>
    <message>
        <source>%1 compiles kernels with %2, which needs %3, and that is not found.</source>
        <translation>%1 用 %2 编译内核，后者需要 %3，但找不到该文件。</translation>
    </message>
    <message>
        <source>The driver&apos;s library does not match the driver that the kernel runs.</source>
        <translation>驱动的库与内核中运行的驱动不匹配。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but gives programs no GPU.</source>
        <translation>NVIDIA 驱动已安装，但没有向程序提供 GPU。</translation>
    </message>
    <message>
        <source>This cuDNN or its CUDA does not support the GPU.</source>
        <translation>此 cuDNN 或其 CUDA 不支持该 GPU。</translation>
    </message>
    <message>
        <source>Programs use the first GPU unless told otherwise, and %1 no longer supports that one, the %2.</source>
        <translation>程序默认使用第一块 GPU，而 %1 已不再支持这块 %2。</translation>
    </message>
    <message>
        <source>Choose the %1 with CUDA_VISIBLE_DEVICES.</source>
        <translation>请用 CUDA_VISIBLE_DEVICES 选择 %1。</translation>
    </message>
    <message>
        <source>Programs get CUDA&apos;s forward-compatibility driver from %1, which does not work with this machine&apos;s GPU and driver.</source>
        <translation>程序从 %1 获得 CUDA 的向前兼容驱动，但它不适用于本机的 GPU 和驱动。</translation>
    </message>
    <message>
        <source>Restart the machine that runs this container.</source>
        <translation>请重启运行此容器的机器。</translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module is not loaded.</source>
        <translation>驱动的内核模块未加载。</translation>
    </message>
    <message>
        <source>Loading it by hand will work, or say why not.</source>
        <translation>手动加载要么成功，要么会说明原因。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which hides every GPU from programs.</source>
        <translation>CUDA_VISIBLE_DEVICES 为“%1”，这会对程序隐藏所有 GPU。</translation>
    </message>
    <message>
        <source>Unset it, or name a GPU that exists. On a cluster, ask for a GPU with the job.</source>
        <translation>请取消该变量，或指定一块存在的 GPU。在集群上，请在提交作业时申请 GPU。</translation>
    </message>
    <message>
        <source>This container has the driver&apos;s library, but no GPU.</source>
        <translation>此容器有驱动的库，但没有 GPU。</translation>
    </message>
    <message>
        <source>Windows gives WSL no GPU.</source>
        <translation>Windows 没有向 WSL 提供 GPU。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but this machine has no NVIDIA GPU.</source>
        <translation>NVIDIA 驱动已安装，但本机没有 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>On a cluster&apos;s login node that is normal: run your program in a job with a GPU.</source>
        <translation>在集群的登录节点上这是正常的：请在带 GPU 的作业中运行程序。</translation>
    </message>
    <message>
        <source>The driver is loaded, but you may not open /dev/nvidiactl.</source>
        <translation>驱动已加载，但您无权打开 /dev/nvidiactl。</translation>
    </message>
    <message>
        <source>On a cluster, ask for a GPU with the job. Elsewhere, join the group that owns that file.</source>
        <translation>在集群上，请在提交作业时申请 GPU。其他情况下，请加入该文件所属的用户组。</translation>
    </message>
    <message>
        <source>The driver is loaded, but finds no GPU that it can use.</source>
        <translation>驱动已加载，但找不到可用的 GPU。</translation>
    </message>
    <message>
        <source>The kernel&apos;s log says why.</source>
        <translation>内核日志会说明原因。</translation>
    </message>
    <message>
        <source>The GPUs are joined by NVSwitch, and its fabric manager is not running.</source>
        <translation>这些 GPU 通过 NVSwitch 互连，但其 Fabric Manager 没有运行。</translation>
    </message>
    <message>
        <source>The driver does not start, as often happens after a suspend.</source>
        <translation>驱动无法启动，系统挂起后常会如此。</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU and reload this module, or restart.</source>
        <translation>请关闭使用 GPU 的程序并重新加载此模块，或者重启。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not work.</source>
        <translation>NVIDIA 驱动无法工作。</translation>
    </message>
    <message>
        <source>Restart the machine. If that does not help, the kernel&apos;s log says why.</source>
        <translation>请重启机器。如果无效，内核日志会说明原因。</translation>
    </message>
    <message>
        <source>%1 loads, but the driver offers no GPU to run it on.</source>
        <translation>%1 可以加载，但驱动没有提供可运行它的 GPU。</translation>
    </message>
    <message>
        <source>Install the environment&apos;s NVRTC package again.</source>
        <translation>请重新安装该环境的 NVRTC 软件包。</translation>
    </message>
    <message>
        <source>Install this cuDNN again, so that all its parts are of one release.</source>
        <translation>请重新安装此 cuDNN，使各部分属于同一版本。</translation>
    </message>
    <message>
        <source>cuDNN finds the driver too old.</source>
        <translation>cuDNN 认为驱动太旧。</translation>
    </message>
    <message>
        <source>cuDNN cannot work with the CUDA that it was given.</source>
        <translation>cuDNN 无法与它得到的 CUDA 配合工作。</translation>
    </message>
    <message>
        <source>cuDNN cannot use cuBLAS or NVRTC.</source>
        <translation>cuDNN 无法使用 cuBLAS 或 NVRTC。</translation>
    </message>
    <message>
        <source>cuDNN cannot load one of its own parts.</source>
        <translation>cuDNN 无法加载自身的某个部分。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s parts are of different releases.</source>
        <translation>cuDNN 的各部分属于不同版本。</translation>
    </message>
    <message>
        <source>This cuDNN does not support the GPU.</source>
        <translation>此 cuDNN 不支持该 GPU。</translation>
    </message>
    <message>
        <source>NVRTC, which compiles cuDNN&apos;s kernels, cannot load libnvrtc-builtins.</source>
        <translation>为 cuDNN 编译内核的 NVRTC 无法加载 libnvrtc-builtins。</translation>
    </message>
    <message>
        <source>NVRTC, which compiles cuDNN&apos;s kernels, does not know this GPU.</source>
        <translation>为 cuDNN 编译内核的 NVRTC 不认识此 GPU。</translation>
    </message>
    <message>
        <source>Use a CUDA toolkit, or a build of your framework, that is made for this GPU.</source>
        <translation>请使用为此 GPU 制作的 CUDA 工具包或框架构建版本。</translation>
    </message>
    <message>
        <source>cuDNN finds no kernel for a basic convolution, as when its engines are of another release.</source>
        <translation>cuDNN 找不到可用于基本卷积的内核，其引擎属于另一版本时就会如此。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a sentence of ours, and %2 the message of a library.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. Restart the machine; if the errors come back, the card needs repair.</source>
        <translation>这不是 cuDNN 的问题。请重启机器；如果错误再次出现，显卡需要维修。</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. See whether its compute mode is &quot;Prohibited&quot;; if not, restart the machine.</source>
        <translation>这不是 cuDNN 的问题。请查看其计算模式是否为“Prohibited”；如果不是，请重启机器。</translation>
    </message>
    <message>
        <source>Fused kernels were not tested, since that takes cuDNN 9 and a GPU newer than Volta.</source>
        <translation>未测试融合内核，因为这需要 cuDNN 9 和比 Volta 更新的 GPU。</translation>
    </message>
    <message>
        <source>Attention was not tested, since that takes cuDNN 9.13.1 and an Ampere or newer GPU.</source>
        <translation>未测试注意力运算，因为这需要 cuDNN 9.13.1 和 Ampere 或更新的 GPU。</translation>
    </message>
    <message>
        <source>cuDNN had no kernel for the cases marked &quot;not supported&quot;, so those were not tested.</source>
        <translation>对于标为“不支持”的情形，cuDNN 没有内核，因此未测试。</translation>
    </message>
    <message>
        <source>Where a speed is marked &quot;limited by the CPU&quot;, the GPU was waiting for work, and is faster than that.</source>
        <translation>标为“受 CPU 限制”的速度，表示 GPU 在等待任务，其实际速度更快。</translation>
    </message>
    <message>
        <source>cuDNN found another way here, but may not always.</source>
        <translation>cuDNN 这次找到了别的办法，但不一定总能如此。</translation>
    </message>
    <message>
        <source>This release cannot plan for a described GPU, so its engines were not tried.</source>
        <translation>此版本无法根据 GPU 的描述制定计划，因此未试用其引擎。</translation>
    </message>
    <message>
        <source>Nothing was executed.</source>
        <translation>没有执行任何运算。</translation>
    </message>
    <message>
        <source>The two runs have no layer in common that is of one size and was timed in one way.</source>
        <translation>两次运行没有大小相同且计时方式相同的层。</translation>
    </message>
    <message>
        <source>measured another way</source>
        <translation>测量方式不同</translation>
    </message>
    <message>
        <source>%1 (about %2 s left)</source>
        <extracomment>%1 is what is being done, and %2 a number of seconds.</extracomment>
        <translation>%1（约剩 %2 秒）</translation>
    </message>
    <message>
        <source>Planning without a GPU</source>
        <translation>正在无 GPU 的情况下制定计划</translation>
    </message>
    <message>
        <source>The files of %1 load, and it plans its work. The GPU was not tested.</source>
        <translation>%1 的文件可以加载，也能为运算制定计划。未测试 GPU。</translation>
    </message>
    <message>
        <source>Attention is written like heads=16,tokens=2048.</source>
        <translation>注意力运算的写法如 heads=16,tokens=2048。</translation>
    </message>
    <message>
        <source>That is slow, but another program was using the card: try again when it is idle.</source>
        <translation>速度偏慢，但当时有其他程序在使用显卡：请在空闲时再试。</translation>
    </message>
    <message>
        <source>That is slow, and the card was holding itself back: check its cooling and power supply.</source>
        <translation>速度偏慢，且显卡在自行降频：请检查散热和供电。</translation>
    </message>
    <message>
        <source>That is slower than this card should be: check its power limit and clocks with nvidia-smi.</source>
        <translation>这比该显卡应有的速度慢：请用 nvidia-smi 检查功率上限和频率。</translation>
    </message>
    <message>
        <source>%1 TFLOP/s in %2</source>
        <translation>%2 下 %1 TFLOP/s</translation>
    </message>
    <message>
        <source>%1 TFLOP/s in %2, %3% of this card&apos;s peak</source>
        <translation>%2 下 %1 TFLOP/s，为此显卡峰值的 %3%</translation>
    </message>
    <message>
        <source>This run was measured another way, which can time the CPU: run the benchmark again to judge the card.</source>
        <translation>这次运行的测量方式不同，测到的可能是 CPU 的速度：请重新运行基准测试来评估显卡。</translation>
    </message>
    <message>
        <source>These layers do not keep a GPU busy enough to judge the card by.</source>
        <translation>这些层不足以让 GPU 满载，无法据此评估显卡。</translation>
    </message>
    <message>
        <source>Its results are right. This card&apos;s peak is not known, so its speed is not judged.</source>
        <translation>结果正确。此显卡的峰值未知，因此不评估其速度。</translation>
    </message>
    <message>
        <source>The card looks healthy: its results are right, and its speed is as expected.</source>
        <translation>显卡看起来正常：结果正确，速度符合预期。</translation>
    </message>
    <message>
        <source>Measured with the cuDNN that %1 gets.</source>
        <translation>测量使用的是 %1 得到的 cuDNN。</translation>
    </message>
    <message>
        <source>Measured with the cuDNN in %1.</source>
        <translation>测量使用的是 %1 中的 cuDNN。</translation>
    </message>
    <message>
        <source>The GPU reports an error in its memory that it could not correct.</source>
        <translation>GPU 报告了无法纠正的显存错误。</translation>
    </message>
    <message>
        <source>The driver sees the GPU, but does not let a program use it (%1).</source>
        <translation>驱动能看到 GPU，但不允许程序使用它（%1）。</translation>
    </message>
    <message>
        <source>planning for %1</source>
        <translation>为 %1 制定计划</translation>
    </message>
    <message>
        <source>compiling a kernel with NVRTC</source>
        <translation>用 NVRTC 编译内核</translation>
    </message>
    <message>
        <source>That GPU needs a cuDNN before %1.</source>
        <translation>该 GPU 需要早于 %1 的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 no longer supports one of the GPUs, the %2.</source>
        <translation>%1 已不再支持其中一块 GPU：%2。</translation>
    </message>
    <message>
        <source>%1 is of another release than the driver that the kernel runs.</source>
        <translation>%1 与内核中运行的驱动不属于同一版本。</translation>
    </message>
    <message>
        <source>Use an image for an earlier CUDA or without cuda-compat, or update the host&apos;s driver.</source>
        <translation>请使用针对更早 CUDA 或不含 cuda-compat 的镜像，或更新宿主机的驱动。</translation>
    </message>
    <message>
        <source>Remove that copy, so that programs get the driver&apos;s own.</source>
        <translation>请删除该副本，让程序使用驱动自带的那个。</translation>
    </message>
    <message>
        <source>On Jetson, join the groups video and render, and log in again.</source>
        <translation>在 Jetson 上，请加入 video 和 render 用户组，然后重新登录。</translation>
    </message>
    <message>
        <source>Reload nvidia_uvm on the machine that runs this container, and start the container again.</source>
        <translation>请在运行此容器的机器上重新加载 nvidia_uvm，然后重新启动容器。</translation>
    </message>
    <message>
        <source>In some cases the first kernel that cuDNN chose failed or gave a wrong result, and a later one was right. A framework may take the first.</source>
        <translation>在某些情形中，cuDNN 首选的内核失败或结果错误，后面的内核才正确。框架可能会采用首选的那个。</translation>
    </message>
    <message>
        <source>Check the installation. If that finds nothing, its engines may be of another release: install this cuDNN again.</source>
        <translation>请检查安装。如果没有发现问题，其引擎可能属于另一版本：请重新安装此 cuDNN。</translation>
    </message>
    <message>
        <source>Some kernels failed or gave wrong results on this card: run the benchmark again, and suspect the card if other layers are hit.</source>
        <translation>某些内核在此显卡上失败或结果错误：请重新运行基准测试；如果出错的层变了，问题可能在显卡。</translation>
    </message>
    <message>
        <source>The card works, but was holding itself back: check its cooling and power supply.</source>
        <translation>显卡可以工作，但在自行降频：请检查散热和供电。</translation>
    </message>
    <message>
        <source>The folder has no name.</source>
        <translation>文件夹没有名称。</translation>
    </message>
    <message>
        <source>Act in this folder alone, which needs no root and can be moved</source>
        <translation>只在此文件夹中操作，无需 root，且可移动</translation>
    </message>
    <message>
        <source>The CUDA to take cuDNN for, where no toolkit or driver tells</source>
        <translation>没有工具包或驱动可参考时，cuDNN 所对应的 CUDA</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s wheels from this Python package index</source>
        <translation>从此 Python 软件包索引获取 NVIDIA 的 wheel</translation>
    </message>
    <message>
        <source>Keep no backup of the files that it replaces</source>
        <translation>不保留被替换文件的备份</translation>
    </message>
    <message>
        <source>Also those that do not fit this machine</source>
        <translation>也列出不适合本机的版本</translation>
    </message>
    <message>
        <source>Fetch a release into a folder, for a machine without a network</source>
        <translation>将一个版本下载到文件夹，供没有网络的机器使用</translation>
    </message>
    <message>
        <source>By default the recommended release</source>
        <translation>默认为推荐版本</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>Add cuBLAS and NVRTC, for a machine without a toolkit</source>
        <translation>同时下载 cuBLAS 和 NVRTC，供没有工具包的机器使用</translation>
    </message>
    <message>
        <source>Remove a cuDNN that no package manager owns</source>
        <translation>移除不属于任何软件包管理器的 cuDNN</translation>
    </message>
    <message>
        <source>List the changes that were made, or show one</source>
        <translation>列出已做的更改，或显示其中一项</translation>
    </message>
    <message>
        <source>The change to show</source>
        <translation>要显示的更改</translation>
    </message>
    <message>
        <source>Delete the backups and the downloads</source>
        <translation>删除备份和下载的文件</translation>
    </message>
    <message>
        <source>Make one root of links for build scripts, and print its path</source>
        <translation>为构建脚本创建一个由链接组成的根目录，并输出其路径</translation>
    </message>
    <message>
        <source>bash, zsh, sh, fish or tcsh; by default your own</source>
        <translation>bash、zsh、sh、fish 或 tcsh；默认为您自己的 shell</translation>
    </message>
    <message>
        <source>on or off; without it, say which it is</source>
        <translation>on 或 off；不指定则显示当前状态</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Named by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>传播方向</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup COMMAND --help&quot; shows a command&apos;s options, and an example.</source>
        <translation>“cudnn-setup 命令 --help”会显示该命令的选项和一个示例。</translation>
    </message>
    <message>
        <source>Example: cudnn-setup %1</source>
        <translation>示例：cudnn-setup %1</translation>
    </message>
    <message>
        <source>At %1, by user %2; %3.</source>
        <extracomment>%1 is a time, %2 a user&apos;s name, and %3 the state of a change.</extracomment>
        <translation>时间 %1，用户 %2；%3。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 were freed.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is what the user should do now.</extracomment>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>得到</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Installed.</source>
        <translation>已安装。</translation>
    </message>
    <message>
        <source>Does not fit.</source>
        <translation>不适合。</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>tarball</source>
        <translation>tar 包</translation>
    </message>
    <message>
        <source>Comes as</source>
        <translation>形式</translation>
    </message>
    <message numerus="yes">
        <source>%n more release(s) would not work here. Add --all to see why.</source>
        <translation>
            <numerusform>另有 %n 个版本在这里无法使用。加上 --all 可查看原因。</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded, with the published SHA-256.</source>
        <translation>已下载，SHA-256 与公布的一致。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载内容</translation>
    </message>
    <message>
        <source>Name a toolkit&apos;s folder with --cuda, or do without one with --cuda-major 12 or 13.</source>
        <translation>请用 --cuda 指定工具包的文件夹，或用 --cuda-major 12 或 13 在没有工具包时安装。</translation>
    </message>
    <message>
        <source>Without root, &quot;cudnn-setup repair --user&quot; puts it in your home folder.</source>
        <translation>没有 root 时，“cudnn-setup repair --user”会把它放到您的主文件夹中。</translation>
    </message>
    <message>
        <source>your terminals</source>
        <extracomment>These say who uses a copy of cuDNN.</extracomment>
        <translation>您的终端</translation>
    </message>
    <message>
        <source>the system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Download its wheel, and put it beside cuDNN.</source>
        <translation>下载它的 wheel，并放在 cuDNN 旁边。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Set permissions</source>
        <translation>已设置权限</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Made a new choice</source>
        <translation>已重新选择</translation>
    </message>
    <message>
        <source>Changed packages</source>
        <translation>已更改软件包</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>未找到 CUDA 工具包。</translation>
    </message>
    <message>
        <source>An install can do without one, and brings the libraries that cuDNN needs.</source>
        <translation>安装时可以没有工具包，cuDNN 所需的库会一并安装。</translation>
    </message>
    <message>
        <source>%1 comes from a module, so it is not written into your start-up files.</source>
        <translation>%1 来自模块，因此不会写入您的启动文件。</translation>
    </message>
    <message>
        <source>Have that module put %1 on LD_LIBRARY_PATH.</source>
        <translation>请让该模块把 %1 加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message numerus="yes">
        <source>Write %n small file(s): settings for shells and builds, or licences</source>
        <translation>
            <numerusform>写入 %n 个小文件：shell 和构建的设置，或许可证</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 is built for CUDA %2, not for CUDA %3.</source>
        <translation>此 %1 是为 CUDA %2 构建的，而不是 CUDA %3。</translation>
    </message>
    <message>
        <source>Get the build for CUDA %1.</source>
        <translation>请获取适用于 CUDA %1 的版本。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>请指定一个新的或空的文件夹。</translation>
    </message>
    <message>
        <source>You cannot write to %1, and a prefix is made as you, even under sudo.</source>
        <translation>您无法写入 %1，而且即使使用 sudo，前缀目录也以您的身份创建。</translation>
    </message>
    <message>
        <source>Name a folder of your own, or make this one yours.</source>
        <translation>请指定您自己的文件夹，或把此文件夹归为己有。</translation>
    </message>
    <message>
        <source>%1 is a file or a link, where a folder is needed.</source>
        <translation>%1 是文件或链接，而这里需要文件夹。</translation>
    </message>
    <message>
        <source>%1 is there already, and is not cuDNN Setup&apos;s.</source>
        <translation>%1 已存在，且不是 cuDNN Setup 创建的。</translation>
    </message>
    <message>
        <source>%1 comes from a module. Load that module wherever you use this cuDNN.</source>
        <translation>%1 来自模块。凡是使用此 cuDNN 的地方，都请加载该模块。</translation>
    </message>
    <message>
        <source>It needs the wheel of %1.</source>
        <translation>这需要 %1 的 wheel。</translation>
    </message>
    <message>
        <source>You may mean %1 in %2. Name that folder, or the toolkit of another copy.</source>
        <translation>您指的可能是 %2 中的 %1。请指定该文件夹，或另一个副本所在的工具包。</translation>
    </message>
    <message>
        <source>%1 in %2 belongs to the package %3.</source>
        <translation>%2 中的 %1 属于软件包 %3。</translation>
    </message>
    <message>
        <source>Remove it with its package manager.</source>
        <translation>请用它的软件包管理器移除。</translation>
    </message>
    <message>
        <source>There is no such cuDNN to uninstall.</source>
        <translation>没有这样的 cuDNN 可供卸载。</translation>
    </message>
    <message>
        <source>Either %1 in %2 or %3 in %4 could be meant.</source>
        <translation>可能指 %2 中的 %1，也可能指 %4 中的 %3。</translation>
    </message>
    <message>
        <source>cuDNN Setup did not install this copy, and no package owns it.</source>
        <translation>此副本不是 cuDNN Setup 安装的，也不属于任何软件包。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <extracomment>%1 is a release or a package.</extracomment>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Or fetch %1 yourself, and install that file. Its SHA-256 is %2.</source>
        <translation>或者自行获取 %1 并安装该文件。其 SHA-256 为 %2。</translation>
    </message>
    <message>
        <source>%1 is named as %2, but holds %3 for CUDA %4.</source>
        <translation>%1 的名称是 %2，但内容是适用于 CUDA %4 的 %3。</translation>
    </message>
    <message>
        <source>Nothing was installed. Take it from another index.</source>
        <translation>未安装任何内容。请从其他索引获取。</translation>
    </message>
    <message>
        <source>%1 is there already, but does not have the published SHA-256.</source>
        <translation>%1 已存在，但其 SHA-256 与公布的不符。</translation>
    </message>
    <message>
        <source>Delete it or move it away, and try again.</source>
        <translation>请删除或移走它，然后重试。</translation>
    </message>
    <message>
        <source>Name another folder.</source>
        <translation>请指定其他文件夹。</translation>
    </message>
    <message>
        <source>It is the newest for %1 that comes as a wheel, the smaller download.</source>
        <translation>这是适用于 %1 且提供 wheel（下载量更小）的最新版本。</translation>
    </message>
    <message>
        <source>It fits, but is a larger download.</source>
        <translation>适合，但下载量更大。</translation>
    </message>
    <message>
        <source>There is no wheel of %1 for CUDA %2 on this processor.</source>
        <translation>此处理器上没有适用于 CUDA %2 的 %1 wheel。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit, which has that library.</source>
        <translation>请安装包含该库的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, and no NVIDIA driver tells which CUDA to take cuDNN for.</source>
        <translation>未找到 CUDA 工具包，也没有 NVIDIA 驱动可据以判断应选择哪个 CUDA 的 cuDNN。</translation>
    </message>
    <message>
        <source>Give the whole address, as a browser shows it.</source>
        <translation>请给出完整的地址，与浏览器中显示的一样。</translation>
    </message>
    <message>
        <source>The package index is left out.</source>
        <translation>已跳过软件包索引。</translation>
    </message>
    <message>
        <source>A mirror has no wheels.</source>
        <translation>镜像中没有 wheel。</translation>
    </message>
    <message>
        <source>Name a package index too.</source>
        <translation>请同时指定一个软件包索引。</translation>
    </message>
    <message>
        <source>A package index has only wheels, and those have no static libraries.</source>
        <translation>软件包索引只有 wheel，而 wheel 不含静态库。</translation>
    </message>
    <message>
        <source>Name a mirror too, or leave out either the index or the static libraries.</source>
        <translation>请同时指定镜像，或者去掉索引或静态库。</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asks</source>
        <translation>按服务器要求等待 %1 秒</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>请在 %1 秒后重试。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>the server did not accept the login (401)</source>
        <translation>服务器未接受登录信息（401）</translation>
    </message>
    <message>
        <source>Check the name and the password.</source>
        <translation>请检查用户名和密码。</translation>
    </message>
    <message>
        <source>the server asks for a login (401)</source>
        <translation>服务器要求登录（401）</translation>
    </message>
    <message>
        <source>Give a valid name and password in the address, or in ~/.netrc.</source>
        <translation>请在地址或 ~/.netrc 中给出有效的用户名和密码。</translation>
    </message>
    <message>
        <source>the server forbids access (403)</source>
        <translation>服务器禁止访问（403）</translation>
    </message>
    <message>
        <source>Check that your login may read it, and that no proxy blocks it.</source>
        <translation>请确认您的账户有权读取，且没有代理拦截。</translation>
    </message>
    <message>
        <source>it was not found on the server (404)</source>
        <translation>服务器上找不到它（404）</translation>
    </message>
    <message>
        <source>Check the server&apos;s address.</source>
        <translation>请检查服务器的地址。</translation>
    </message>
    <message>
        <source>the proxy asks for a login (407)</source>
        <translation>代理要求登录（407）</translation>
    </message>
    <message>
        <source>Put your name and password in the proxy&apos;s address.</source>
        <translation>请把用户名和密码写入代理的地址。</translation>
    </message>
    <message>
        <source>the server has had too many requests (429)</source>
        <translation>服务器收到的请求过多（429）</translation>
    </message>
    <message>
        <source>%1 lists its wheels without a SHA-256, so they could not be checked.</source>
        <translation>%1 列出的 wheel 没有 SHA-256，因此无法校验。</translation>
    </message>
    <message>
        <source>Use an index that lists hashes, or download the wheel yourself and install that file.</source>
        <translation>请使用列出哈希值的索引，或自行下载 wheel 并安装该文件。</translation>
    </message>
    <message>
        <source>%1 is a login page, not a list of wheels.</source>
        <translation>%1 是登录页面，而不是 wheel 列表。</translation>
    </message>
    <message>
        <source>%1 lists no released Linux wheel of %2.</source>
        <translation>%1 没有列出 %2 正式发布的 Linux wheel。</translation>
    </message>
    <message>
        <source>Check the index&apos;s address, which usually ends in /simple.</source>
        <translation>请检查索引的地址，它通常以 /simple 结尾。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid TOML.</source>
        <translation>%2 的第 %1 行不是有效的 TOML。</translation>
    </message>
    <message>
        <source>%1 names an index on plain HTTP that is no trusted-host, so pip ignores it too.</source>
        <translation>%1 指定的索引使用明文 HTTP 且不是 trusted-host，因此 pip 也会忽略它。</translation>
    </message>
    <message>
        <source>The wheel is damaged: %1 does not have the SHA-256 that the wheel lists for it.</source>
        <translation>wheel 已损坏：%1 的 SHA-256 与 wheel 中列出的不符。</translation>
    </message>
    <message>
        <source>Without %1, the other machine needs a CUDA toolkit.</source>
        <translation>没有 %1，另一台机器就需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 9.20.</source>
        <translation>“%1”不是 9.20 这样的版本号。</translation>
    </message>
    <message>
        <source>Put %1 in %2, for another machine.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>把 %1 放入 %2，供另一台机器使用。</translation>
    </message>
    <message>
        <source>%1 is in %2 already.</source>
        <translation>%1 已在 %2 中。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>This list is for %1.</source>
        <translation>此列表针对 %1。</translation>
    </message>
    <message>
        <source>There are no backups or downloads to delete.</source>
        <translation>没有可删除的备份或下载文件。</translation>
    </message>
    <message>
        <source>Delete %1 of backups and downloads, and nothing that is installed.</source>
        <translation>删除 %1 的备份和下载文件，不涉及任何已安装的内容。</translation>
    </message>
    <message>
        <source>There is no change with the ID %1.</source>
        <translation>没有 ID 为 %1 的更改。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so cuDNN needs %1 too.</source>
        <translation>未找到 CUDA 工具包，因此 cuDNN 还需要 %1。</translation>
    </message>
    <message>
        <source>The toolkit lacks %1, which cuDNN needs.</source>
        <translation>工具包缺少 cuDNN 所需的 %1。</translation>
    </message>
    <message>
        <source>For a machine without a network, download both on another.</source>
        <translation>对于没有网络的机器，请在另一台机器上下载两者。</translation>
    </message>
    <message>
        <source>in %1, and nowhere else</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is a folder.</extracomment>
        <translation>仅在 %1 中</translation>
    </message>
    <message>
        <source>Replace %1 for CUDA %2 with %3 for CUDA %4 %5.</source>
        <extracomment>%1 and %3 are releases, %2 and %4 numbers, and %5 says where and for whom.</extracomment>
        <translation>%5，将适用于 CUDA %2 的 %1 替换为适用于 CUDA %4 的 %3。</translation>
    </message>
    <message>
        <source>Install %1 (older) %2, to be used in place of %3.</source>
        <extracomment>%1 is a release, %2 says where and for whom, and %3 is a version.</extracomment>
        <translation>%2，安装 %1（较旧），以代替 %3 使用。</translation>
    </message>
    <message>
        <source>Install %1 (newer) %2, to be used in place of %3.</source>
        <translation>%2，安装 %1（较新），以代替 %3 使用。</translation>
    </message>
    <message>
        <source>Each terminal or job that is to use it must read its env.sh, or load its module.</source>
        <translation>每个要使用它的终端或作业都必须加载其 env.sh 或其模块。</translation>
    </message>
    <message>
        <source>Start %1 as usual. Whatever is running in it must be started again.</source>
        <translation>照常启动 %1。其中正在运行的程序需要重新启动。</translation>
    </message>
    <message>
        <source>Open a new terminal, and start your program there.</source>
        <translation>请打开一个新终端，并在其中启动您的程序。</translation>
    </message>
    <message>
        <source>Start your program as usual.</source>
        <translation>照常启动您的程序即可。</translation>
    </message>
    <message>
        <source>The benchmark shows how fast the GPU is.</source>
        <translation>基准测试会显示 GPU 的速度。</translation>
    </message>
    <message>
        <source>Where there is a GPU, test it too.</source>
        <translation>在有 GPU 的地方，也请测试一下。</translation>
    </message>
    <message>
        <source>Download %1 from %2</source>
        <extracomment>%1 is a release or a package, and %2 a server.</extracomment>
        <translation>从 %2 下载 %1</translation>
    </message>
    <message>
        <source>Delete %1 of backups, after which &quot;%2&quot; (%3) can no longer be undone</source>
        <extracomment>%1 is a size, %2 a line of the history, and %3 its ID.</extracomment>
        <translation>删除 %1 的备份，此后“%2”（%3）将无法撤销</translation>
    </message>
    <message>
        <source>The earlier &quot;%1&quot; (%2) can then no longer be undone either</source>
        <translation>更早的“%1”（%2）届时也将无法撤销</translation>
    </message>
    <message>
        <source>Delete %1 of downloads</source>
        <translation>删除 %1 的下载文件</translation>
    </message>
    <message>
        <source>Download its wheel, and put it in your home folder.</source>
        <translation>下载它的 wheel，并放到您的主文件夹中。</translation>
    </message>
    <message>
        <source>Switch to %1 (older), from %2.</source>
        <extracomment>%1 is a release, and %2 a version.</extracomment>
        <translation>从 %2 切换到 %1（较旧）。</translation>
    </message>
    <message>
        <source>Switch to %1 (newer), from %2.</source>
        <translation>从 %2 切换到 %1（较新）。</translation>
    </message>
    <message>
        <source>%1 is %2, not CUDA %3.</source>
        <translation>%1 是 %2，而不是 CUDA %3。</translation>
    </message>
    <message>
        <source>Name either the toolkit or the major.</source>
        <translation>请只指定工具包或主版本号中的一个。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, not for CUDA %3.</source>
        <translation>%1 是为 CUDA %2 构建的，而不是 CUDA %3。</translation>
    </message>
    <message>
        <source>Leave the major out.</source>
        <translation>请去掉主版本号。</translation>
    </message>
    <message>
        <source>No backup is kept. If this replaces or removes a file, it cannot be undone.</source>
        <translation>不会保留备份。如果替换或移除了文件，将无法撤销。</translation>
    </message>
    <message>
        <source>The download stays in the cache, until you clean up.</source>
        <translation>下载的文件会留在缓存中，直到您清理为止。</translation>
    </message>
    <message>
        <source>The files are in place, but cuDNN does not work yet.</source>
        <translation>文件已就位，但 cuDNN 还不能工作。</translation>
    </message>
    <message>
        <source>To cure it, run: cudnn-setup repair</source>
        <translation>要修复，请运行：cudnn-setup repair</translation>
    </message>
    <message>
        <source>%1 holds another cuDNN, which builds would mix with this one.</source>
        <translation>%1 中有另一个 cuDNN，编译时会与这个混用。</translation>
    </message>
    <message>
        <source>%1 is a folder of its own, and stays as it is. Have your builds look in %2.</source>
        <translation>%1 是一个独立的文件夹，将保持不变。请让编译过程在 %2 中查找。</translation>
    </message>
    <message>
        <source>From new terminals, these environments may get this %1 in place of their own: %2. Check them afterwards.</source>
        <extracomment>%1 is a package, and %2 a list of environments.</extracomment>
        <translation>在新终端中，以下环境可能会加载这个 %1，而不是它们自带的：%2。请在完成后检查它们。</translation>
    </message>
    <message>
        <source>%1 in %2 is part of a package.</source>
        <translation>%2 中的 %1 是某个软件包的一部分。</translation>
    </message>
    <message>
        <source>Mend the cause and run Repair.</source>
        <translation>请排除原因后运行修复。</translation>
    </message>
    <message>
        <source>The backups are gone from %1. If you moved those folders, delete the .cudnn-setup in each.</source>
        <translation>备份已不在 %1 中。如果您移动了这些文件夹，请删除每个文件夹里的 .cudnn-setup。</translation>
    </message>
    <message>
        <source>This machine uses %1, and has no toolkit of %2.</source>
        <translation>这台机器使用 %1，没有 %2 的工具包。</translation>
    </message>
    <message>
        <source>Take the static libraries too</source>
        <translation>同时包含静态库</translation>
    </message>
    <message>
        <source>Take the folder to the other machine, and run beside it: cudnn-setup install %1</source>
        <translation>请把该文件夹带到另一台机器上，并在其所在目录运行：cudnn-setup install %1</translation>
    </message>
    <message>
        <source>Name its folder with --prefix.</source>
        <translation>请用 --prefix 指定其文件夹。</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU.</source>
        <translation>程序无法使用 GPU。</translation>
    </message>
    <message>
        <source>It was working in %1.</source>
        <extracomment>%1 is a list of folders.</extracomment>
        <translation>它当时正在处理 %1。</translation>
    </message>
    <message>
        <source>You chose that copy. It is right for programs that are built for CUDA %1.</source>
        <translation>该副本是您选择的，适用于为 CUDA %1 构建的程序。</translation>
    </message>
    <message>
        <source>A change did not finish, so cuDNN could not be checked.</source>
        <translation>有一项更改未完成，因此无法检查 cuDNN。</translation>
    </message>
    <message>
        <source>Install into that folder again, which replaces what is missing or damaged.</source>
        <translation>请重新安装到该文件夹，这会替换缺失或损坏的文件。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n old file(s) from %1</source>
        <translation>
            <numerusform>删除 %1 中的 %n 个旧文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine&apos;s own toolkit is %1. Unless your terminals select %2, a check will find this cuDNN wrong for them.</source>
        <translation>本机的工具包是 %1。除非您的终端选用 %2，否则检查会认为此 cuDNN 不匹配。</translation>
    </message>
    <message>
        <source>cuDNN also opens libraries in %1, so env.sh and the modulefile add that folder.</source>
        <translation>cuDNN 还会打开 %1 中的库，因此 env.sh 和模块文件会加入该文件夹。</translation>
    </message>
    <message>
        <source>No cuDNN %1 is listed for %2 on this processor.</source>
        <translation>列表中没有在此处理器上适用于 %2 的 cuDNN %1。</translation>
    </message>
    <message>
        <source>Only %1 was asked.</source>
        <translation>仅查询了 %1。</translation>
    </message>
    <message>
        <source>The list of releases shows what fits, if you give it that address too.</source>
        <translation>同样提供该地址，版本列表就会显示哪些版本适用。</translation>
    </message>
    <message>
        <source>Ask an administrator to do it.</source>
        <translation>请让管理员来执行。</translation>
    </message>
    <message>
        <source>Strike the backups that are gone from History. No space is freed.</source>
        <translation>从历史记录中划去已不存在的备份。不会释放空间。</translation>
    </message>
    <message>
        <source>%1 is gone. If you moved it, its cuDNN stays there until you uninstall it from that folder.</source>
        <translation>%1 已不存在。如果您移动了它，其中的 cuDNN 会一直保留，直到您从那个文件夹卸载。</translation>
    </message>
    <message>
        <source>An earlier change was interrupted, and must be recovered first.</source>
        <translation>之前的一项更改被中断，必须先行恢复。</translation>
    </message>
    <message>
        <source>The undo of %1 will be finished.</source>
        <extracomment>%1 is what the change was about, such as &quot;cuDNN 9.20.0&quot;.</extracomment>
        <translation>将完成对 %1 的撤销。</translation>
    </message>
    <message>
        <source>What was half done for %1 will be put back. Anything that has been changed since stays.</source>
        <translation>将还原为 %1 做了一半的更改。此后的其他改动保持不变。</translation>
    </message>
    <message>
        <source>Nothing was repaired, because NVIDIA&apos;s licence has not been accepted.</source>
        <translation>未作任何修复，因为尚未接受 NVIDIA 的许可协议。</translation>
    </message>
    <message>
        <source>The files go into the backup, so this can be undone. Cleaning up frees that space.</source>
        <translation>文件会移入备份，因此可以撤销。清理可释放这部分空间。</translation>
    </message>
    <message>
        <source>That was confirmed by importing it, and seeing which files it loaded.</source>
        <translation>已通过实际导入并查看其加载的文件加以确认。</translation>
    </message>
    <message>
        <source>Open a new terminal, and start your program there. Those that are open now keep their old settings.</source>
        <translation>请打开一个新终端，并在其中启动程序。已打开的终端仍使用旧设置。</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>What a button says for a moment, after it has put something on the clipboard.</extracomment>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Of this card&apos;s peak</source>
        <translation>占此卡峰值</translation>
    </message>
    <message>
        <source>Before, with %1</source>
        <extracomment>These two name the runs of a comparison. %1 is a version of cuDNN.</extracomment>
        <translation>之前，使用 %1</translation>
    </message>
    <message>
        <source>After, with %1</source>
        <translation>之后，使用 %1</translation>
    </message>
    <message>
        <source>The other run</source>
        <translation>另一次测试</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次测试</translation>
    </message>
    <message>
        <source>TFLOP/s in %1</source>
        <extracomment>Follows a large figure. %1 is a precision, such as FP16.</extracomment>
        <translation>TFLOP/s（%1）</translation>
    </message>
    <message>
        <source>%1 · measured with cuDNN Setup, and checked against the CPU</source>
        <extracomment>%1 is a pass, such as &quot;Forward&quot;.</extracomment>
        <translation>%1 · 由 cuDNN Setup 测量，并已与 CPU 结果核对</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Archives to install, or a project, a program or a log to check</source>
        <translation>要安装的压缩包，或要检查的项目、程序或日志</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>尚未测试</translation>
    </message>
    <message>
        <source>No toolkit</source>
        <translation>无工具包</translation>
    </message>
    <message>
        <source>Needed only to compile</source>
        <translation>仅编译时需要</translation>
    </message>
    <message>
        <source>For this program</source>
        <translation>供此程序使用</translation>
    </message>
    <message numerus="yes">
        <source>%n will fail</source>
        <translation>
            <numerusform>%n 个将失败</numerusform>
        </translation>
    </message>
    <message>
        <source>Can use it</source>
        <extracomment>Under the heading &quot;Programs&quot;.</extracomment>
        <translation>可以使用</translation>
    </message>
    <message>
        <source>They get cuDNN %1</source>
        <translation>得到 cuDNN %1</translation>
    </message>
    <message>
        <source>Passed its test</source>
        <translation>已通过测试</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Switch just for me</source>
        <translation>仅为我切换</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>正在切换</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>已切换</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Uninstalling</source>
        <translation>正在卸载</translation>
    </message>
    <message>
        <source>%1 is uninstalled</source>
        <translation>已卸载 %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>The backups were deleted</source>
        <translation>备份已删除</translation>
    </message>
    <message>
        <source>The downloads were deleted</source>
        <translation>下载文件已删除</translation>
    </message>
    <message>
        <source>Delete only mine</source>
        <translation>仅删除我的</translation>
    </message>
    <message>
        <source>Cleaned up</source>
        <translation>已清理</translation>
    </message>
    <message>
        <source>Make the folder</source>
        <translation>创建文件夹</translation>
    </message>
    <message>
        <source>Making links</source>
        <translation>正在创建链接</translation>
    </message>
    <message>
        <source>Give your build script this folder: %1</source>
        <translation>请把此文件夹提供给构建脚本：%1</translation>
    </message>
    <message>
        <source>Take %1 to the other machine, and drop it on this window there</source>
        <translation>请把 %1 带到另一台机器，并在那里将其拖到本窗口</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>复制该行</translation>
    </message>
    <message>
        <source>Copy build flags</source>
        <translation>复制编译选项</translation>
    </message>
    <message>
        <source>This is an older release than the one that you have.</source>
        <translation>此版本比您现有的版本旧。</translation>
    </message>
    <message>
        <source>A program that was built for the newer one may stop working.</source>
        <translation>为较新版本构建的程序可能无法再运行。</translation>
    </message>
    <message>
        <source>As administrator</source>
        <translation>以管理员身份</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚未进行任何更改。</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>更改了什么</translation>
    </message>
    <message>
        <source>Free some space and try again. Cleaning up deletes old backups and downloads.</source>
        <translation>请释放一些空间后重试。清理会删除旧的备份和下载文件。</translation>
    </message>
    <message>
        <source>Check who owns it, and its permissions.</source>
        <translation>请检查其所有者和权限。</translation>
    </message>
    <message>
        <source>No change with the ID %1 is left to undo.</source>
        <translation>没有 ID 为 %1 的更改可供撤销。</translation>
    </message>
    <message>
        <source>%1 is in %2, where programs do not look.</source>
        <translation>%1 位于 %2，但程序不会在那里查找。</translation>
    </message>
    <message>
        <source>A repair of that program installs its version beside the other.</source>
        <translation>修复该程序时，会把它需要的版本安装在另一版本旁边。</translation>
    </message>
    <message>
        <source>Everything that the system could use as its default %1 has been removed.</source>
        <translation>系统可用作默认 %1 的所有选项都已被移除。</translation>
    </message>
    <message>
        <source>%2 leads nowhere: the system&apos;s choice of a default %1 is broken.</source>
        <translation>%2 指向不存在的位置：系统对默认 %1 的选择已损坏。</translation>
    </message>
    <message>
        <source>%2 does not lead to the system&apos;s default %1.</source>
        <translation>%2 未指向系统默认的 %1。</translation>
    </message>
    <message>
        <source>Make %1 the default.</source>
        <translation>将 %1 设为默认。</translation>
    </message>
    <message>
        <source>%1 needs %2. That is in %3, where programs do not look.</source>
        <translation>%1 需要 %2。它位于 %3，但程序不会在那里查找。</translation>
    </message>
    <message>
        <source>Have programs look in that folder.</source>
        <translation>让程序在该文件夹中查找。</translation>
    </message>
    <message>
        <source>Install or update the NVIDIA driver in Windows, never inside WSL. Then restart WSL from Windows.</source>
        <translation>请在 Windows 中安装或更新 NVIDIA 驱动，切勿在 WSL 内安装。然后从 Windows 重启 WSL。</translation>
    </message>
    <message>
        <source>Start the container with its GPUs.</source>
        <translation>请在启动容器时为其分配 GPU。</translation>
    </message>
    <message>
        <source>Check the GPU in Windows. Then restart WSL from Windows.</source>
        <translation>请在 Windows 中检查 GPU。然后从 Windows 重启 WSL。</translation>
    </message>
    <message>
        <source>Take that folder off LD_LIBRARY_PATH or out of /etc/ld.so.conf.d, or remove the cuda-compat package.</source>
        <translation>请从 LD_LIBRARY_PATH 或 /etc/ld.so.conf.d 中去掉该文件夹，或移除 cuda-compat 软件包。</translation>
    </message>
    <message>
        <source>From the package %1 %2</source>
        <extracomment>Says where a library comes from. %1 is the package&apos;s name, and %2 its version.</extracomment>
        <translation>来自软件包 %1 %2</translation>
    </message>
    <message>
        <source>From the NVIDIA driver</source>
        <translation>来自 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>From the environment itself</source>
        <translation>来自环境本身</translation>
    </message>
    <message>
        <source>From the toolkit %1</source>
        <extracomment>%1 is a toolkit, such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>来自工具包 %1</translation>
    </message>
    <message>
        <source>From your home folder</source>
        <translation>来自您的主目录</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>来自系统</translation>
    </message>
    <message>
        <source>Not found. The program may do without it.</source>
        <translation>未找到。程序可能不需要它。</translation>
    </message>
    <message>
        <source>Not found. It is in %1, where the program does not look.</source>
        <translation>未找到。它位于 %1，但程序不会在那里查找。</translation>
    </message>
    <message>
        <source>One major version of cuDNN was linked under the name of another.</source>
        <translation>cuDNN 的一个主版本被链接成了另一个主版本的名称。</translation>
    </message>
    <message>
        <source>Make the links that lead programs to the right files.</source>
        <translation>创建链接，让程序找到正确的文件。</translation>
    </message>
    <message>
        <source>Let everyone read them, and only their owner change them.</source>
        <translation>允许所有人读取，仅允许所有者修改。</translation>
    </message>
    <message>
        <source>cuDNN is built for another major version of CUDA.</source>
        <translation>cuDNN 是为 CUDA 的另一个主版本构建的。</translation>
    </message>
    <message>
        <source>Have programs look in %1.</source>
        <translation>让程序在 %1 中查找。</translation>
    </message>
    <message>
        <source>Add %1 as a link, where programs find it.</source>
        <translation>在程序能找到的位置添加链接 %1。</translation>
    </message>
    <message>
        <source>The program needs another major version of cuDNN than is installed.</source>
        <translation>程序需要的 cuDNN 主版本与已安装的不同。</translation>
    </message>
    <message>
        <source>The system&apos;s list of libraries was not refreshed after cuDNN was installed.</source>
        <translation>安装 cuDNN 后未刷新系统的库列表。</translation>
    </message>
    <message>
        <source>Have programs look in %1 first.</source>
        <translation>让程序首先在 %1 中查找。</translation>
    </message>
    <message>
        <source>Programs are meant to look in %1, but the system&apos;s list of libraries is out of date.</source>
        <translation>程序应当在 %1 中查找，但系统的库列表已过时。</translation>
    </message>
    <message>
        <source>Refresh that list.</source>
        <translation>刷新该列表。</translation>
    </message>
    <message>
        <source>programs get this one</source>
        <extracomment>Said of the copy of cuDNN that programs get.</extracomment>
        <translation>程序得到的是这一份</translation>
    </message>
    <message>
        <source>not on the system&apos;s list</source>
        <translation>不在系统的列表中</translation>
    </message>
    <message>
        <source>the system&apos;s usual folders</source>
        <translation>系统的常用文件夹</translation>
    </message>
    <message>
        <source>cuDNN Setup&apos;s own lines in your start-up file name %1, which is gone.</source>
        <translation>cuDNN Setup 在您的启动文件中添加的行指向 %1，但它已不存在。</translation>
    </message>
    <message>
        <source>Take it out of those lines.</source>
        <translation>将其从这些行中去掉。</translation>
    </message>
    <message>
        <source>Add that folder in cuDNN Setup&apos;s own lines of your start-up file.</source>
        <translation>在启动文件中 cuDNN Setup 自己的行里加入该文件夹。</translation>
    </message>
    <message>
        <source>%1 needs %2, and does not find it.</source>
        <translation>%1 需要 %2，但找不到它。</translation>
    </message>
    <message>
        <source>Correct the value in a few added lines, since that line cannot be edited safely.</source>
        <translation>该行无法安全编辑，因此另加几行来更正该值。</translation>
    </message>
    <message>
        <source>%1 leaves an empty entry in LD_LIBRARY_PATH, so programs load libraries from whatever folder they are started in.</source>
        <translation>%1 在 LD_LIBRARY_PATH 中留下了空项，因此程序会从启动时所在的任意文件夹加载库。</translation>
    </message>
    <message>
        <source>They are only for compiling. A program that loads one finds no GPU.</source>
        <translation>它们仅用于编译。加载了它们的程序将找不到 GPU。</translation>
    </message>
    <message>
        <source>Programs look in %1, which holds only placeholders for CUDA&apos;s libraries.</source>
        <translation>程序会在 %1 中查找，而那里只有 CUDA 库的占位文件。</translation>
    </message>
    <message numerus="yes">
        <source>✓ correct to %n digit(s)</source>
        <extracomment>The GPU&apos;s result agrees with the CPU&apos;s in that many digits.</extracomment>
        <translation>
            <numerusform>✓ 精确到 %n 位</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, limited by the CPU</source>
        <translation>%1，受 CPU 限制</translation>
    </message>
    <message>
        <source>✗ WRONG: off by %1%, where %2% is allowed</source>
        <translation>✗ 错误：偏差 %1%，允许 %2%</translation>
    </message>
    <message>
        <source>✗ WRONG: the result is not a number</source>
        <translation>✗ 错误：结果不是数字</translation>
    </message>
    <message>
        <source>It was tested with %1 first on LD_LIBRARY_PATH, since programs do not pick that copy by themselves.</source>
        <translation>测试时将 %1 放在了 LD_LIBRARY_PATH 的最前面，因为程序不会自行选用该副本。</translation>
    </message>
    <message>
        <source>%1 loads, but cannot prepare its work, so it would fail on a GPU.</source>
        <translation>%1 可以加载，但无法准备其计算任务，因此在 GPU 上会失败。</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s)</source>
        <translation>
            <numerusform>修复了 %n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Made a folder of links to %1</source>
        <translation>创建了指向 %1 的链接文件夹</translation>
    </message>
    <message>
        <source>applied; its backups were deleted</source>
        <translation>已应用；其备份已删除</translation>
    </message>
    <message>
        <source>applied; its backups take %1</source>
        <translation>已应用；其备份占用 %1</translation>
    </message>
    <message>
        <source>applied</source>
        <extracomment>The state of a change that has been made, and not undone.</extracomment>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Start it from a terminal through cuDNN Setup, which gives it the right cuDNN.</source>
        <translation>请在终端中通过 cuDNN Setup 启动它，以获得正确的 cuDNN。</translation>
    </message>
    <message>
        <source>Let the system choose its default %1 automatically (update-alternatives)</source>
        <translation>让系统自动选择默认的 %1（update-alternatives）</translation>
    </message>
    <message>
        <source>Make %2 the system&apos;s default %1 (update-alternatives)</source>
        <translation>将 %2 设为系统默认的 %1（update-alternatives）</translation>
    </message>
    <message numerus="yes">
        <source>Correct the permissions of %n file(s) or folder(s) in %1</source>
        <translation>
            <numerusform>更正 %1 中 %n 个文件或文件夹的权限</numerusform>
        </translation>
    </message>
    <message>
        <source>Refresh the system&apos;s list of libraries (ldconfig)</source>
        <translation>刷新系统的库列表（ldconfig）</translation>
    </message>
    <message>
        <source>cuDNN is covered by NVIDIA&apos;s Software License Agreement. Its text is not at hand here; read it at %1</source>
        <translation>cuDNN 受 NVIDIA 软件许可协议约束。此处没有其文本，请到以下地址阅读：%1</translation>
    </message>
    <message>
        <source>Programs cannot be told to look in %1, because its name contains %2.</source>
        <translation>无法让程序在 %1 中查找，因为其名称包含 %2。</translation>
    </message>
    <message>
        <source>In a terminal, sudo can ask for it.</source>
        <translation>在终端中，sudo 可以询问密码。</translation>
    </message>
    <message>
        <source>You have made no change that is left to undo.</source>
        <translation>您没有可撤销的更改。</translation>
    </message>
    <message>
        <source>Install it into a folder of its own, which only the programs that you choose will get.</source>
        <translation>请将其安装到单独的文件夹，只有您选定的程序才会使用它。</translation>
    </message>
    <message>
        <source>Your command</source>
        <extracomment>The subject of a sentence such as &quot;%1 will not run on the GPU.&quot;</extracomment>
        <translation>您的命令</translation>
    </message>
    <message>
        <source>Make %1 a folder of links to %2, for build scripts.</source>
        <extracomment>%1 is a folder, and %2 a release.</extracomment>
        <translation>将 %1 建为指向 %2 的链接文件夹，供构建脚本使用。</translation>
    </message>
    <message>
        <source>You are only viewing %1.</source>
        <translation>您只是在查看 %1。</translation>
    </message>
    <message>
        <source>Then add one small .pth file to the environment, which loads the libraries.</source>
        <translation>然后向环境中添加一个用于加载这些库的小型 .pth 文件。</translation>
    </message>
    <message>
        <source>Have this environment load %1 from %2, by adding one small .pth file to it.</source>
        <translation>添加一个小型 .pth 文件，让此环境从 %2 加载 %1。</translation>
    </message>
    <message>
        <source>Have this environment load the right libraries, by adding one small .pth file to it.</source>
        <translation>添加一个小型 .pth 文件，让此环境加载正确的库。</translation>
    </message>
    <message>
        <source>An IDE or Jupyter may not find it. Start those from a terminal, or log out and in again if your login file sets the path.</source>
        <translation>IDE 或 Jupyter 可能找不到它。请从终端启动它们；如果登录文件设置了该路径，也可以注销后重新登录。</translation>
    </message>
    <message>
        <source>None for this toolkit</source>
        <translation>此工具包中没有</translation>
    </message>
    <message>
        <source>No browser was found, so the link was copied.</source>
        <translation>未找到浏览器，因此已复制链接。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>The last command installs what it lacks.</source>
        <translation>最后一条命令会安装它缺少的内容。</translation>
    </message>
    <message>
        <source>%1 needs %2, and finds only another version.</source>
        <translation>%1 需要 %2，但只找到了其他版本。</translation>
    </message>
    <message>
        <source>cuDNN prepared %1 computations as if there were an %2. Nothing was executed.</source>
        <translation>cuDNN 假定存在 %2，准备了 %1 项计算。未执行任何计算。</translation>
    </message>
    <message>
        <source>Or take the newest file for Linux on %1 from each linked page, put it in %2, and try again.</source>
        <extracomment>%1 is a processor, such as x86_64, and %2 a folder.</extracomment>
        <translation>或者从每个链接页面获取适用于 %1 Linux 的最新文件，放入 %2 后重试。</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA GPU, and so no driver.</source>
        <translation>本机没有 NVIDIA GPU，因此也没有驱动。</translation>
    </message>
    <message>
        <source>Install the package ca-certificates, or name a file of certificates in CURL_CA_BUNDLE.</source>
        <translation>请安装 ca-certificates 软件包，或在 CURL_CA_BUNDLE 中指定证书文件。</translation>
    </message>
    <message>
        <source>User %1, who ran sudo, may not run the programs in %2.</source>
        <translation>运行 sudo 的用户 %1 无权运行 %2 中的程序。</translation>
    </message>
    <message>
        <source>Install cuDNN Setup as that user, and run it without sudo.</source>
        <translation>请以该用户身份安装 cuDNN Setup，并且不用 sudo 运行。</translation>
    </message>
    <message>
        <source>The password dialog was closed, or the password was wrong. Nothing was changed.</source>
        <translation>密码对话框已关闭，或密码错误。未做任何更改。</translation>
    </message>
    <message>
        <source>The check at login needs the window, and you have no %1.</source>
        <translation>登录时检查需要窗口程序，而您没有 %1。</translation>
    </message>
    <message>
        <source>Install a package of cuDNN Setup that has the window.</source>
        <translation>请安装带有窗口的 cuDNN Setup 软件包。</translation>
    </message>
    <message>
        <source>The seconds that your shell may take to start</source>
        <translation>允许 shell 启动所用的秒数</translation>
    </message>
    <message>
        <source>Go ahead although a working environment would break</source>
        <translation>即使会破坏正常工作的环境也继续</translation>
    </message>
    <message>
        <source>Keep the environments that a change would break on the cuDNN that they have (the default)</source>
        <translation>让会被更改破坏的环境继续使用现有的 cuDNN（默认）</translation>
    </message>
    <message>
        <source>To go ahead all the same, add --no-protect.</source>
        <translation>如仍要继续，请加上 --no-protect。</translation>
    </message>
    <message>
        <source>If it is only slow, give it longer with --shell-timeout.</source>
        <translation>如果只是启动慢，请用 --shell-timeout 延长时间。</translation>
    </message>
    <message>
        <source>Some files of these packages were neither the old ones nor the new ones, so they may hold someone&apos;s work. They were moved to %1. Delete that folder once you have looked.</source>
        <translation>这些软件包中有些文件既不是旧版也不是新版，可能含有某人的修改，已被移到 %1。查看之后请删除该文件夹。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The package manager reported success, but did not put %2 into %1.</source>
        <translation>包管理器报告成功，但没有把 %2 装入 %1。</translation>
    </message>
    <message>
        <source>Check whether its settings send packages to another folder.</source>
        <translation>请检查它的设置是否把软件包装到了别的文件夹。</translation>
    </message>
    <message>
        <source>conda reported success, but did not take these packages in %1 back: %2.</source>
        <translation>conda 报告成功，但没有还原 %1 中的这些软件包：%2。</translation>
    </message>
    <message>
        <source>Install the releases that are named, and remove the packages that have none.</source>
        <translation>请安装所列的版本，并移除未列出版本的软件包。</translation>
    </message>
    <message>
        <source>That can be told once your shell finishes starting.</source>
        <translation>等您的 shell 能完成启动后才能判断。</translation>
    </message>
    <message>
        <source>It is part of the CUDA toolkit.</source>
        <translation>它是 CUDA 工具包的一部分。</translation>
    </message>
    <message>
        <source>Something could not be read, so it was not checked.</source>
        <translation>有内容无法读取，因此未经检查。</translation>
    </message>
    <message>
        <source>There may be a fault that this check did not see.</source>
        <translation>可能存在本次检查没有发现的故障。</translation>
    </message>
    <message>
        <source>It got as far as %1, line %2, which hangs, exits or waits for an answer.</source>
        <translation>它运行到 %1 第 %2 行，该行卡住、退出或在等待输入。</translation>
    </message>
    <message>
        <source>%1, or another start-up file, hangs, exits or waits for an answer.</source>
        <translation>%1 或另一个启动文件卡住、退出或在等待输入。</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so no environment there was checked.</source>
        <translation>%1 没有及时响应，因此未检查其中的任何环境。</translation>
    </message>
    <message>
        <source>Bring its network mount back, and try again.</source>
        <translation>请恢复它的网络挂载，然后重试。</translation>
    </message>
    <message>
        <source>Running it shows what it really loads.</source>
        <translation>运行一次即可看出它实际加载了什么。</translation>
    </message>
    <message>
        <source>This would break %1, so a small .pth file keeps it on the cuDNN that it has.</source>
        <translation>这会破坏 %1，因此用一个小的 .pth 文件让它继续使用现有的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 was asked what it would do, and its answer could not be read: &quot;%2&quot;.</source>
        <translation>已询问 %1 将做什么，但无法解析它的回答：“%2”。</translation>
    </message>
    <message>
        <source>Update %1, and repair again.</source>
        <translation>请更新 %1，然后再次修复。</translation>
    </message>
    <message>
        <source>%1 manages this environment, and cannot be made to use only the index %2.</source>
        <translation>此环境由 %1 管理，无法让它只使用索引 %2。</translation>
    </message>
    <message>
        <source>Repair again without naming an index, and %1 uses its own sources.</source>
        <translation>请不指定索引再次修复，%1 将使用它自己的来源。</translation>
    </message>
    <message>
        <source>%1 cannot install from that source.</source>
        <translation>%1 无法从该来源安装。</translation>
    </message>
    <message>
        <source>%1 does not say where the package came from.</source>
        <translation>%1 没有记录该软件包的来源。</translation>
    </message>
    <message>
        <source>%1 has the address of its index in quotes, so pip cannot use it either.</source>
        <translation>%1 中的索引地址带有引号，因此 pip 也无法使用它。</translation>
    </message>
    <message>
        <source>Take the quotes away.</source>
        <translation>请去掉引号。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged, so that package could not be put back after a change.</source>
        <translation>%1 缺失或已损坏，因此更改之后将无法还原该软件包。</translation>
    </message>
    <message>
        <source>Install that package afresh yourself, and repair again.</source>
        <translation>请自行重新安装该软件包，然后再次修复。</translation>
    </message>
    <message>
        <source>The packages come from %1, and from no other index.</source>
        <translation>软件包来自 %1，不使用其他索引。</translation>
    </message>
    <message>
        <source>%1 has no pip, and neither has the Python that it was made from.</source>
        <translation>%1 没有 pip，创建它所用的 Python 也没有。</translation>
    </message>
    <message>
        <source>Install uv, or your distribution&apos;s package of pip, and repair again.</source>
        <translation>请安装 uv 或发行版的 pip 软件包，然后再次修复。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you can write to.</source>
        <translation>请将 TMPDIR 设为您有写权限的文件夹。</translation>
    </message>
    <message>
        <source>uv&apos;s settings name a target or a prefix, so it would not install into %1.</source>
        <translation>uv 的设置指定了 target 或 prefix，因此它不会安装到 %1。</translation>
    </message>
    <message>
        <source>Take that setting out of uv.toml or pyproject.toml, and repair again.</source>
        <translation>请从 uv.toml 或 pyproject.toml 中删除该设置，然后再次修复。</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in %3, and the cure needs %4.</source>
        <translation>%1 的 %3 中有“%2”，而修复需要 %4。</translation>
    </message>
    <message>
        <source>Raise or remove that line, and repair again.</source>
        <translation>请提高该行的版本或删除该行，然后再次修复。</translation>
    </message>
    <message>
        <source>%1 is not changed, since it would then name that index. The next sync updates it.</source>
        <translation>不会更改 %1，否则其中会写入该索引。下次同步时会更新它。</translation>
    </message>
    <message>
        <source>it gave no answer in time</source>
        <translation>没有及时响应</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>查询失败</translation>
    </message>
    <message>
        <source>rpm is not installed</source>
        <translation>未安装 rpm</translation>
    </message>
    <message>
        <source>The records of %1 could not be read (%2), so it is not known which files belong to packages.</source>
        <extracomment>%1 is a package manager, and %2 the reason.</extracomment>
        <translation>无法读取 %1 的记录（%2），因此不知道哪些文件属于软件包。</translation>
    </message>
    <message>
        <source>Mend those records, and try again. This command shows the fault.</source>
        <translation>请修复这些记录，然后重试。此命令可显示故障。</translation>
    </message>
    <message>
        <source>Download first, which changes nothing yet</source>
        <translation>先下载，这一步不会更改任何内容</translation>
    </message>
    <message>
        <source>Update %1, as the project&apos;s own tool has written it</source>
        <translation>按项目自身工具写出的内容更新 %1</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 没有及时响应。</translation>
    </message>
    <message>
        <source>Nothing was found to repair, but not everything could be checked.</source>
        <translation>没有发现需要修复的问题，但并非所有内容都能检查。</translation>
    </message>
    <message>
        <source>This would break %1, which works now and cannot be kept on the cuDNN that it has. Nothing was changed.</source>
        <translation>这会破坏目前正常工作的 %1，而且无法让它继续使用现有的 cuDNN。未做任何更改。</translation>
    </message>
    <message>
        <source>Install the new cuDNN only for the environment that needs it.</source>
        <translation>请只为需要它的环境安装新的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so it is not known whether this breaks an environment there.</source>
        <translation>%1 没有及时响应，因此不知道这是否会破坏其中的环境。</translation>
    </message>
    <message>
        <source>%1 belongs to another user, as after an install with sudo, so it cannot be changed.</source>
        <translation>%1 属于另一个用户（例如用 sudo 安装之后），因此无法更改。</translation>
    </message>
    <message>
        <source>Give the whole environment to its owner, and try again.</source>
        <translation>请把整个环境交还给它的所有者，然后重试。</translation>
    </message>
    <message numerus="yes">
        <source>%n other cause(s) would fit, but were not found here. --verbose lists them.</source>
        <translation>
            <numerusform>另有 %n 个可能的原因，但在这里没有发现。--verbose 会列出它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its own output says:</source>
        <translation>它自己的输出表明：</translation>
    </message>
    <message>
        <source>%1 should work on this machine.</source>
        <translation>%1 应该可以在这台机器上运行。</translation>
    </message>
    <message>
        <source>%1 suits only some of the GPUs.</source>
        <translation>%1 只适合其中部分 GPU。</translation>
    </message>
    <message>
        <source>A test on the GPU settles it.</source>
        <translation>在 GPU 上测试一次即可确定。</translation>
    </message>
    <message>
        <source>%1 runs on %2 from %3, and not on the %4 that it came with.</source>
        <extracomment>%1 is a framework, %2 and %4 are releases, and %3 is a folder.</extracomment>
        <translation>%1 使用的是 %3 中的 %2，而不是它自带的 %4。</translation>
    </message>
    <message>
        <source>Nor does it find %1.</source>
        <extracomment>%1 is a list of libraries.</extracomment>
        <translation>它也找不到 %1。</translation>
    </message>
    <message>
        <source>The framework failed when it was imported, though its files look right.</source>
        <translation>框架的文件看起来没有问题，但导入时失败了。</translation>
    </message>
    <message>
        <source>Your programs stop at the same place.</source>
        <translation>您的程序会在同一处停止。</translation>
    </message>
    <message>
        <source>%1 does not load. %2</source>
        <extracomment>%1 is a framework, and %2 a sentence that quotes its error.</extracomment>
        <translation>%1 无法加载。%2</translation>
    </message>
    <message>
        <source>One report says that this cuDNN needs a newer driver.</source>
        <translation>有一份报告称此 cuDNN 需要更新的驱动程序。</translation>
    </message>
    <message>
        <source>Its files look right, so see whether the driver reports a fault. If not, try another release of cuDNN.</source>
        <translation>它的文件看起来没有问题，请查看驱动程序是否报告了故障。如果没有，请尝试其他版本的 cuDNN。</translation>
    </message>
    <message>
        <source>The GPU had to slow itself down. Check its cooling and its power supply.</source>
        <translation>GPU 不得不自行降速。请检查它的散热和电源。</translation>
    </message>
    <message numerus="yes">
        <source>Repair of %n problem(s)</source>
        <translation>
            <numerusform>对 %n 个问题的修复</numerusform>
        </translation>
    </message>
    <message>
        <source>This would change something that works now: %1</source>
        <translation>这会改变目前正常工作的内容：%1</translation>
    </message>
    <message>
        <source>It is the best on offer for %1.</source>
        <translation>它是可用于 %1 的最佳版本。</translation>
    </message>
    <message>
        <source>It is the newest for %1 that is known to suit this machine. As for %2: %3</source>
        <translation>它是已知适合这台机器的、用于 %1 的最新版本。至于 %2：%3</translation>
    </message>
    <message>
        <source>%1 found no NVIDIA driver, so it used no GPU.</source>
        <translation>%1 没有找到 NVIDIA 驱动程序，因此没有使用 GPU。</translation>
    </message>
    <message>
        <source>%1 got every library of CUDA&apos;s that it asked for, but no GPU was seen here.</source>
        <translation>%1 得到了它请求的所有 CUDA 库，但这里没有发现 GPU。</translation>
    </message>
    <message>
        <source>It then failed with status %1.</source>
        <translation>随后它以状态 %1 失败。</translation>
    </message>
    <message>
        <source>%1 could not be read to its end: %2.</source>
        <translation>无法完整读取 %1：%2。</translation>
    </message>
    <message>
        <source>Save the log again, or paste the error itself.</source>
        <translation>请重新保存日志，或直接粘贴错误信息。</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 是一个文件夹。</translation>
    </message>
    <message>
        <source>Name the log in it.</source>
        <translation>请指定其中的日志文件。</translation>
    </message>
    <message>
        <source>According to one unconfirmed report: %1</source>
        <extracomment>%1 is a sentence such as &quot;It needs driver 615 or later, and this machine has 580.&quot;</extracomment>
        <translation>据一份未经证实的报告：%1</translation>
    </message>
    <message>
        <source>The whole message shows which package fails. Install that one again.</source>
        <translation>完整的消息会显示是哪个软件包出错。请重新安装它。</translation>
    </message>
    <message>
        <source>That works for now, but not once that other cuDNN is replaced by an older one.</source>
        <translation>目前可以工作，但一旦那个 cuDNN 被较旧的版本替换就不行了。</translation>
    </message>
    <message>
        <source>Install the cuDNN in %1 again.</source>
        <translation>请重新安装 %1 中的 cuDNN。</translation>
    </message>
    <message>
        <source>Replace the framework, and go ahead?</source>
        <translation>替换框架并继续吗？</translation>
    </message>
    <message>
        <source>Replacing the framework has not been agreed to, so nothing was changed.</source>
        <translation>尚未同意替换框架，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Add --replace-framework to agree beforehand.</source>
        <translation>添加 --replace-framework 可事先同意。</translation>
    </message>
    <message>
        <source>It was given no value.</source>
        <translation>没有为它提供值。</translation>
    </message>
    <message>
        <source>Judge and choose for this GPU of another machine, such as H100</source>
        <translation>针对另一台机器的这块 GPU 进行判断和选择，例如 H100</translation>
    </message>
    <message>
        <source>Judge and choose for this driver of another machine, such as 580</source>
        <translation>针对另一台机器的这个驱动进行判断和选择，例如 580</translation>
    </message>
    <message>
        <source>A copy of PyTorch&apos;s indexes</source>
        <translation>PyTorch 索引的副本</translation>
    </message>
    <message>
        <source>An environment, a project, a conda name, a notebook, a script or a program</source>
        <translation>环境、项目、conda 名称、笔记本、脚本或程序</translation>
    </message>
    <message>
        <source>Install cuDNN or a framework, and verify it</source>
        <translation>安装 cuDNN 或框架并验证</translation>
    </message>
    <message>
        <source>Install the build of torch, jax or another framework that suits the GPU</source>
        <translation>安装适合该 GPU 的 torch、jax 或其他框架的构建版本</translation>
    </message>
    <message>
        <source>not named</source>
        <extracomment>Said of the NVIDIA driver of another machine.</extracomment>
        <translation>未指定</translation>
    </message>
    <message>
        <source>of another machine</source>
        <translation>另一台机器的</translation>
    </message>
    <message>
        <source>The framework stays as it is. The rest can still be repaired.</source>
        <translation>框架保持不变。其余问题仍可修复。</translation>
    </message>
    <message>
        <source>Repair asks before it replaces the framework. In a script, add --replace-framework.</source>
        <translation>修复会在替换框架之前询问。在脚本中请添加 --replace-framework。</translation>
    </message>
    <message>
        <source>To judge and choose for another machine, name its GPU with --for-gpu, and its driver with --for-driver.</source>
        <translation>要针对另一台机器判断和选择，请用 --for-gpu 指定其 GPU，用 --for-driver 指定其驱动。</translation>
    </message>
    <message>
        <source>For another machine</source>
        <translation>针对另一台机器</translation>
    </message>
    <message>
        <source>Such as H100, RTX 4090 or 8.9</source>
        <translation>例如 H100、RTX 4090 或 8.9</translation>
    </message>
    <message>
        <source>Such as 580 or 550.144.03</source>
        <translation>例如 580 或 550.144.03</translation>
    </message>
    <message>
        <source>&amp;Driver</source>
        <translation>驱动(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Check for it</source>
        <translation>针对它检查(&amp;C)</translation>
    </message>
    <message>
        <source>Name the GPU and the driver that your program will run on, as on a cluster&apos;s compute node. Checks, repairs and installs then choose for those.</source>
        <translation>请指定程序将要运行的 GPU 和驱动，例如集群计算节点上的。之后的检查、修复和安装都会针对它们进行选择。</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Of another machine</source>
        <translation>另一台机器的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no version of NVIDIA&apos;s driver.</source>
        <translation>“%1”不是 NVIDIA 驱动的版本。</translation>
    </message>
    <message>
        <source>Give what nvidia-smi shows as Driver Version there, such as 580 or 550.144.03.</source>
        <translation>请提供那台机器上 nvidia-smi 显示的 Driver Version，例如 580 或 550.144.03。</translation>
    </message>
    <message>
        <source>See what nvidia-smi shows on that machine.</source>
        <translation>请查看那台机器上 nvidia-smi 显示的内容。</translation>
    </message>
    <message>
        <source>The %1 needs driver %2 or later, so it cannot have %3.</source>
        <translation>%1 需要 %2 或更新的驱动，因此不可能是 %3。</translation>
    </message>
    <message>
        <source>The last driver for the %1 is %2, so it cannot have %3.</source>
        <translation>%1 的最后一个驱动是 %2，因此不可能是 %3。</translation>
    </message>
    <message>
        <source>sm_%1%2 GPU</source>
        <extracomment>A GPU that is known only by its compute capability, as in &quot;has no code for the sm_89 GPU&quot;.</extracomment>
        <translation>sm_%1%2 GPU</translation>
    </message>
    <message>
        <source>No GPU is known by the name &quot;%1&quot;.</source>
        <translation>没有名为“%1”的已知 GPU。</translation>
    </message>
    <message>
        <source>Give a name such as H100 or RTX 4090, or a compute capability such as 8.9. That machine shows both.</source>
        <translation>请提供 H100 或 RTX 4090 这样的名称，或 8.9 这样的计算能力。那台机器可以显示这两项。</translation>
    </message>
    <message>
        <source>It needs driver %1 or later, and that machine has %2.</source>
        <translation>它需要 %1 或更新的驱动，而那台机器是 %2。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, which is not installed. It went on without %3.</source>
        <translation>%1 是为 CUDA %2 构建的，但它没有安装。程序在没有 %3 的情况下继续运行。</translation>
    </message>
    <message>
        <source>Install its build for %1, or install CUDA %2 beside that.</source>
        <translation>请安装它针对 %1 的构建版本，或在旁边安装 CUDA %2。</translation>
    </message>
    <message>
        <source>Install CUDA %1 for it.</source>
        <translation>请为它安装 CUDA %1。</translation>
    </message>
    <message>
        <source>A compiled package has no code for this GPU, or was built for another release of the framework.</source>
        <translation>某个已编译的包没有针对此 GPU 的代码，或是为框架的另一个版本构建的。</translation>
    </message>
    <message>
        <source>A program stops when it imports or uses that package.</source>
        <translation>程序在导入或使用该包时会停止。</translation>
    </message>
    <message>
        <source>%1 was built for another release of PyTorch: it calls %2, which %3 lacks.</source>
        <translation>%1 是为另一个版本的 PyTorch 构建的：它调用 %2，而 %3 没有该函数。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and %3 beside it for CUDA %4.</source>
        <translation>%1 是为 CUDA %2 构建的，而旁边的 %3 是为 CUDA %4 构建的。</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 (compute capability %3), only for %4.</source>
        <translation>%1 没有针对 %2（计算能力 %3）的代码，只有针对 %4 的。</translation>
    </message>
    <message>
        <source>Build it again in this environment.</source>
        <translation>请在此环境中重新构建它。</translation>
    </message>
    <message>
        <source>Have %1 install the %2 that goes with %3.</source>
        <translation>让 %1 安装与 %3 配套的 %2。</translation>
    </message>
    <message>
        <source>Have %1 install a build of %2 that suits the %3.</source>
        <extracomment>%1 is a package manager, %2 a framework, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>让 %1 安装适合 %3 的 %2 构建版本。</translation>
    </message>
    <message>
        <source>Install a build of it that suits this GPU and driver.</source>
        <translation>请安装适合此 GPU 和驱动的构建版本。</translation>
    </message>
    <message>
        <source>Update the driver of that machine.</source>
        <translation>请更新那台机器的驱动。</translation>
    </message>
    <message>
        <source>Or keep this build:</source>
        <translation>或者保留此构建版本：</translation>
    </message>
    <message>
        <source>Have %1 install a build of %2 for CUDA %3.</source>
        <translation>让 %1 安装针对 CUDA %3 的 %2 构建版本。</translation>
    </message>
    <message>
        <source>It fails on that GPU, and works on the others.</source>
        <translation>它在该 GPU 上会失败，在其他 GPU 上可以运行。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s container of it, or build it from source.</source>
        <translation>请使用 NVIDIA 提供的容器，或从源代码构建。</translation>
    </message>
    <message>
        <source>No ready-made build of %1 uses a GPU on this processor.</source>
        <translation>在此处理器上，%1 没有能使用 GPU 的现成构建版本。</translation>
    </message>
    <message>
        <source>No ready-made build of %1 is known for the %2.</source>
        <extracomment>%1 is a framework, and %2 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>没有已知的适合 %2 的 %1 现成构建版本。</translation>
    </message>
    <message>
        <source>A Jupyter kernel starts a Python that is gone, or not the project&apos;s.</source>
        <translation>某个 Jupyter 内核启动的 Python 已不存在，或不属于该项目。</translation>
    </message>
    <message>
        <source>A notebook does not get the packages that you installed for it.</source>
        <translation>笔记本得不到你为它安装的包。</translation>
    </message>
    <message>
        <source>The Jupyter kernel &quot;%1&quot; starts %2, which is gone.</source>
        <translation>Jupyter 内核“%1”启动的 %2 已不存在。</translation>
    </message>
    <message>
        <source>Remove that kernel, and choose another for its notebooks.</source>
        <translation>请删除该内核，并为它的笔记本另选一个。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; of %2 runs in %3, and not in the project&apos;s %4.</source>
        <translation>%2 的内核“%1”在 %3 中运行，而不是在项目的 %4 中。</translation>
    </message>
    <message>
        <source>If the project&apos;s is meant, add a kernel for it, and choose that.</source>
        <translation>如果想用项目的环境，请为它添加一个内核并选择该内核。</translation>
    </message>
    <message>
        <source>Nothing that %1 lists has been installed for %2.</source>
        <translation>%1 中列出的内容都还没有为 %2 安装。</translation>
    </message>
    <message>
        <source>Sync the project first.</source>
        <translation>请先同步项目。</translation>
    </message>
    <message>
        <source>Have that kernel start the project&apos;s environment.</source>
        <translation>请让该内核启动项目的环境。</translation>
    </message>
    <message>
        <source>%1 and later</source>
        <extracomment>%1 is a compute capability.</extracomment>
        <translation>%1 及更高</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message>
        <source>%1 with driver %2</source>
        <extracomment>%1 names GPUs.</extracomment>
        <translation>%1（驱动 %2）</translation>
    </message>
    <message>
        <source>The project&apos;s dependencies are not listed in its pyproject.toml.</source>
        <translation>项目的依赖没有列在它的 pyproject.toml 中。</translation>
    </message>
    <message>
        <source>Ask for %1 where they are, and sync.</source>
        <translation>请在列出依赖的地方要求 %1，然后同步。</translation>
    </message>
    <message>
        <source>The project chooses its build of %1 by an extra or a group.</source>
        <translation>项目通过 extra 或依赖组来选择 %1 的构建版本。</translation>
    </message>
    <message>
        <source>Sync with one that gives %1, or add such a one.</source>
        <translation>请用能提供 %1 的那一项来同步，或添加这样一项。</translation>
    </message>
    <message>
        <source>The index&apos;s login is not written into the project. To sync, set %1 and %2.</source>
        <translation>索引的登录信息不会写入项目。同步时请设置 %1 和 %2。</translation>
    </message>
    <message>
        <source>The channels have no other build of %1 that fits the environment and the %2.</source>
        <translation>这些频道中没有其他既适合该环境又适合 %2 的 %1 构建版本。</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, could bring another build back.</source>
        <translation>%2 的第 %1 行“%3”可能会把另一个构建版本装回来。</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>请删除它。</translation>
    </message>
    <message>
        <source>Make it &quot;%1&quot;.</source>
        <translation>请改为“%1”。</translation>
    </message>
    <message>
        <source>Also add the line &quot;%1&quot;.</source>
        <translation>另请添加一行“%1”。</translation>
    </message>
    <message>
        <source>%1 is written in a way that cannot be edited safely from here.</source>
        <translation>%1 的写法无法在这里安全地编辑。</translation>
    </message>
    <message>
        <source>Write each of its dependencies and sources on one line, and try again.</source>
        <translation>请把每个依赖和来源各写在一行，然后重试。</translation>
    </message>
    <message>
        <source>Make the virtual environment %1</source>
        <translation>创建虚拟环境 %1</translation>
    </message>
    <message>
        <source>%1 would suit, but %2 %3 asks for %4.</source>
        <translation>%1 本来适合，但 %2 %3 要求 %4。</translation>
    </message>
    <message>
        <source>Upgrade or uninstall %1, and try again.</source>
        <translation>请升级或卸载 %1，然后重试。</translation>
    </message>
    <message>
        <source>The indexes have no %1 that goes with %2.</source>
        <translation>索引中没有与 %2 配套的 %1。</translation>
    </message>
    <message>
        <source>Uninstall %1, and try again.</source>
        <translation>请卸载 %1，然后重试。</translation>
    </message>
    <message>
        <source>%1 %2 was passed over: it is not known which GPUs it serves, and its index gives no parts of files.</source>
        <translation>已跳过 %1 %2：不知道它支持哪些 GPU，而它的索引不提供文件的部分内容。</translation>
    </message>
    <message>
        <source>So this is the best build of %1 in the usual index.</source>
        <translation>因此这是常用索引中最合适的 %1 构建版本。</translation>
    </message>
    <message>
        <source>So the release was chosen by what PyPI is known to have.</source>
        <translation>因此版本是按已知 PyPI 所拥有的内容选择的。</translation>
    </message>
    <message>
        <source>The index %1 is used for %2.</source>
        <translation>%2 使用索引 %1。</translation>
    </message>
    <message>
        <source>No build serves all of the GPUs. This one has no code for the %1.</source>
        <translation>没有支持全部 GPU 的构建版本。这个版本没有针对 %1 的代码。</translation>
    </message>
    <message>
        <source>The driver is not known. This build needs one that supports CUDA %1.</source>
        <translation>驱动未知。此构建版本需要支持 CUDA %1 的驱动。</translation>
    </message>
    <message>
        <source>The indexes have no build of %1 for this Python (%2) and the %3.</source>
        <extracomment>%1 is a framework, %2 a Python such as cp311, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>索引中没有适合此 Python（%2）和 %3 的 %1 构建版本。</translation>
    </message>
    <message>
        <source>Check the addresses of the indexes, or use another release of Python.</source>
        <translation>请检查索引的地址，或使用另一个版本的 Python。</translation>
    </message>
    <message>
        <source>Looking for builds of %1</source>
        <translation>正在查找 %1 的构建版本</translation>
    </message>
    <message>
        <source>%1 is no notebook that Jupyter could open.</source>
        <translation>%1 不是 Jupyter 能打开的笔记本。</translation>
    </message>
    <message>
        <source>Save it again from Jupyter, or name its environment.</source>
        <translation>请在 Jupyter 中重新保存它，或指定它的环境。</translation>
    </message>
    <message>
        <source>%1 asks for the kernel &quot;%2&quot;, which is not installed.</source>
        <translation>%1 需要内核“%2”，但它没有安装。</translation>
    </message>
    <message>
        <source>Choose a kernel for it in Jupyter, and save it.</source>
        <translation>请在 Jupyter 中为它选择一个内核并保存。</translation>
    </message>
    <message>
        <source>Choose one of these in Jupyter, and save it: %1.</source>
        <translation>请在 Jupyter 中选择以下之一并保存：%1。</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; starts %2, so its Python is not known.</source>
        <translation>内核“%1”启动的是 %2，因此不知道它的 Python。</translation>
    </message>
    <message>
        <source>Check the environment that it runs in.</source>
        <translation>请检查它运行所在的环境。</translation>
    </message>
    <message>
        <source>%1 has no environment to run in.</source>
        <translation>%1 没有可供运行的环境。</translation>
    </message>
    <message>
        <source>%1 runs in %2.</source>
        <translation>%1 在 %2 中运行。</translation>
    </message>
    <message>
        <source>That was judged for another machine: %1.</source>
        <extracomment>%1 is such as &quot;V100 with driver 580&quot;.</extracomment>
        <translation>这是针对另一台机器的判断：%1。</translation>
    </message>
    <message>
        <source>That was judged for another machine, whose driver was not named: %1.</source>
        <translation>这是针对另一台机器的判断，其驱动未指定：%1。</translation>
    </message>
    <message>
        <source>No framework is known by the name &quot;%1&quot;.</source>
        <translation>没有名为“%1”的已知框架。</translation>
    </message>
    <message>
        <source>Name one of these: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 is there already, and is no working environment of yours.</source>
        <translation>%1 已存在，但它不是你的可用环境。</translation>
    </message>
    <message>
        <source>Move it away, and try again.</source>
        <translation>请把它移走，然后重试。</translation>
    </message>
    <message>
        <source>No Python was found to make an environment from.</source>
        <translation>没有找到可用来创建环境的 Python。</translation>
    </message>
    <message>
        <source>Install python3 first.</source>
        <translation>请先安装 python3。</translation>
    </message>
    <message>
        <source>No GPU was found to choose a build of %1 for.</source>
        <translation>没有找到可据以选择 %1 构建版本的 GPU。</translation>
    </message>
    <message>
        <source>Install %1 in %2, for the %3.</source>
        <extracomment>%1 is a framework, %2 an environment, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>在 %2 中安装 %1，适用于 %3。</translation>
    </message>
    <message>
        <source>Make the environment %2, and install %1 in it, for the %3.</source>
        <translation>创建环境 %2 并在其中安装 %1，适用于 %3。</translation>
    </message>
    <message>
        <source>Activate the environment in each terminal that is to use it.</source>
        <translation>请在每个要使用它的终端中激活该环境。</translation>
    </message>
    <message>
        <source>conda&apos;s channels have no build of %1 for a GPU.</source>
        <translation>conda 的频道中没有用于 GPU 的 %1 构建版本。</translation>
    </message>
    <message>
        <source>conda&apos;s channels do not say which GPUs a build has code for. It was chosen by its CUDA, and is checked afterwards.</source>
        <translation>conda 的频道不说明构建版本包含哪些 GPU 的代码。它是按其 CUDA 选择的，之后会进行检查。</translation>
    </message>
    <message>
        <source>This replaces %1 %2 with %3 %4.</source>
        <extracomment>%1 and %3 are packages, and %2 and %4 their versions.</extracomment>
        <translation>这会把 %1 %2 替换为 %3 %4。</translation>
    </message>
    <message>
        <source>This breaks %1, which is compiled for the old build.</source>
        <translation>这会使 %1 无法使用，因为它是为旧的构建版本编译的。</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 either.</source>
        <translation>%1 同样没有针对 %2 的代码。</translation>
    </message>
    <message>
        <source>Build it again afterwards.</source>
        <translation>之后请重新构建它。</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and may stop working beside a build for CUDA %3. The check afterwards will tell.</source>
        <translation>%1 是为 CUDA %2 构建的，与针对 CUDA %3 的构建版本并存时可能无法工作。之后的检查会给出结果。</translation>
    </message>
    <message>
        <source>Nothing was repaired, because replacing the framework has not been agreed to.</source>
        <translation>没有修复任何问题，因为尚未同意替换框架。</translation>
    </message>
    <message>
        <source>The packages that go with this build are installed already.</source>
        <translation>与此构建版本配套的包已经安装。</translation>
    </message>
    <message>
        <source>%1 is no kernel that Jupyter could start.</source>
        <translation>%1 不是 Jupyter 能启动的内核。</translation>
    </message>
    <message>
        <source>Correct that file, or install the kernel afresh.</source>
        <translation>请更正该文件，或重新安装该内核。</translation>
    </message>
    <message>
        <source>Add a CUDA compiler with its headers and cuBLAS, which needs no root</source>
        <translation>添加 CUDA 编译器及其头文件和 cuBLAS，无需 root</translation>
    </message>
    <message>
        <source>To cure it, have Repair watch the build, as in: cudnn-setup repair -- make</source>
        <translation>要修复，请让修复功能观察这次构建，例如：cudnn-setup repair -- make</translation>
    </message>
    <message>
        <source>%1 (what builds get)</source>
        <translation>%1（构建所用）</translation>
    </message>
    <message>
        <source>The linker does not look in %1, where %2 is.</source>
        <translation>链接器不会搜索 %2 所在的 %1。</translation>
    </message>
    <message>
        <source>The compiler does not look in %1, which has the headers of %2.</source>
        <translation>编译器不会搜索 %1，而 %2 的头文件在那里。</translation>
    </message>
    <message>
        <source>Add cuDNN&apos;s folders to the paths that compilers read.</source>
        <translation>把 cuDNN 的文件夹加入编译器读取的路径。</translation>
    </message>
    <message>
        <source>Add that folder to the paths that compilers read.</source>
        <translation>把该文件夹加入编译器读取的路径。</translation>
    </message>
    <message>
        <source>The build finds no CUDA compiler, or not all of CUDA&apos;s headers.</source>
        <translation>构建找不到 CUDA 编译器，或找不全 CUDA 的头文件。</translation>
    </message>
    <message>
        <source>Nothing can be compiled for the GPU.</source>
        <translation>无法为 GPU 编译任何代码。</translation>
    </message>
    <message>
        <source>The build&apos;s nvcc does not suit its framework, its GPU or the driver.</source>
        <translation>构建所用的 nvcc 与框架、GPU 或驱动不匹配。</translation>
    </message>
    <message>
        <source>The build stops, or what it makes does not run.</source>
        <translation>构建会中止，或其产物无法运行。</translation>
    </message>
    <message>
        <source>nvcc does not work with this machine&apos;s gcc or glibc.</source>
        <translation>nvcc 与本机的 gcc 或 glibc 不兼容。</translation>
    </message>
    <message>
        <source>The package is built in an empty environment, where it cannot import PyTorch.</source>
        <translation>该软件包在空环境中构建，因而无法导入 PyTorch。</translation>
    </message>
    <message>
        <source>The build stops before it compiles anything.</source>
        <translation>构建在开始编译之前就会中止。</translation>
    </message>
    <message>
        <source>Builds find no CUDA compiler (nvcc).</source>
        <translation>构建找不到 CUDA 编译器（nvcc）。</translation>
    </message>
    <message>
        <source>This environment has %1 in its wheels, but builds do not find it there.</source>
        <translation>此环境的 wheel 中有 %1，但构建不会在那里找到它。</translation>
    </message>
    <message>
        <source>%1 has no CUDA compiler (bin/nvcc).</source>
        <translation>%1 中没有 CUDA 编译器（bin/nvcc）。</translation>
    </message>
    <message>
        <source>The package was built in an empty environment, so it could not import your %1.</source>
        <translation>该软件包是在空环境中构建的，因此无法导入您的 %1。</translation>
    </message>
    <message>
        <source>Add %1 to the command that installs it.</source>
        <translation>请在安装命令中加上 %1。</translation>
    </message>
    <message>
        <source>Build it in the environment itself.</source>
        <translation>请直接在该环境中构建。</translation>
    </message>
    <message>
        <source>Have this environment&apos;s builds take %1 in %2.</source>
        <translation>让此环境的构建使用 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Put %1, which has %2, first on PATH.</source>
        <translation>把含有 %2 的 %1 放到 PATH 最前面。</translation>
    </message>
    <message>
        <source>Have nvcc use %1, through NVCC_CCBIN.</source>
        <translation>通过 NVCC_CCBIN 让 nvcc 使用 %1。</translation>
    </message>
    <message>
        <source>Install the toolkit of CUDA %1 from NVIDIA.</source>
        <translation>请从 NVIDIA 安装 CUDA %1 工具包。</translation>
    </message>
    <message>
        <source>Take cuda-nvcc from conda-forge, which brings the headers of an older glibc.</source>
        <translation>请使用 conda-forge 的 cuda-nvcc，它自带较旧 glibc 的头文件。</translation>
    </message>
    <message>
        <source>To compile, install a compiler that fits. That needs no root.</source>
        <translation>如需编译，请安装合适的编译器，这不需要 root。</translation>
    </message>
    <message>
        <source>Install a compiler of CUDA %1 in your home folder.</source>
        <translation>在您的主文件夹中安装 CUDA %1 编译器。</translation>
    </message>
    <message>
        <source>Install a compiler of CUDA %1 for this environment.</source>
        <translation>为此环境安装 CUDA %1 编译器。</translation>
    </message>
    <message>
        <source>Your %1 names it. Set that to a toolkit that fits.</source>
        <translation>您的 %1 指向它。请将其设为合适的工具包。</translation>
    </message>
    <message>
        <source>Your %1 names it. Without that, builds get this environment&apos;s own.</source>
        <translation>您的 %1 指向它。取消该变量后，构建会使用此环境自己的编译器。</translation>
    </message>
    <message>
        <source>Your %1 names it. Without that, Repair can give the build a compiler.</source>
        <translation>您的 %1 指向它。取消该变量后，修复功能即可为构建提供编译器。</translation>
    </message>
    <message>
        <source>Your NVCC_CCBIN names that gcc.</source>
        <translation>您的 NVCC_CCBIN 指向该 gcc。</translation>
    </message>
    <message>
        <source>Only this terminal has it on PATH. Unload its module, or leave its environment.</source>
        <translation>只有此终端的 PATH 中有它。请卸下相应模块，或退出相应环境。</translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation>%1 无法启动。</translation>
    </message>
    <message>
        <source>The wheels that make up %1 are of different releases: %2.</source>
        <translation>组成 %1 的 wheel 来自不同版本：%2。</translation>
    </message>
    <message>
        <source>Builds get %1, but %2 is built for CUDA %3.</source>
        <extracomment>%1 is a compiler with its folder, and %2 a framework or a cuDNN.</extracomment>
        <translation>构建使用的是 %1，但 %2 是为 CUDA %3 构建的。</translation>
    </message>
    <message>
        <source>%1 cannot compile for the %2.</source>
        <translation>%1 无法为 %2 编译。</translation>
    </message>
    <message>
        <source>The build asks for compute capability %1, which %2 cannot compile for.</source>
        <translation>构建要求计算能力 %1，而 %2 无法为其编译。</translation>
    </message>
    <message>
        <source>Take that architecture off the build&apos;s list.</source>
        <translation>请从构建的列表中去掉该架构。</translation>
    </message>
    <message>
        <source>Build for your own GPU alone, with %1.</source>
        <translation>请使用 %1，只为您自己的 GPU 构建。</translation>
    </message>
    <message>
        <source>%1 does not work with this system&apos;s glibc %2.</source>
        <translation>%1 与本系统的 glibc %2 不兼容。</translation>
    </message>
    <message>
        <source>%1 is newer than the driver, whose CUDA is %2.</source>
        <translation>%1 比驱动新，驱动的 CUDA 是 %2。</translation>
    </message>
    <message>
        <source>Update the driver, to run here what it builds.</source>
        <translation>请更新驱动，以便在本机运行它构建的程序。</translation>
    </message>
    <message>
        <source>%1 needs gcc and g++, and finds none.</source>
        <translation>%1 需要 gcc 和 g++，但没有找到。</translation>
    </message>
    <message>
        <source>%1 takes gcc only up to %2, and gets %3.</source>
        <translation>%1 最高只支持 gcc %2，而它得到的是 %3。</translation>
    </message>
    <message>
        <source>%1 does not look in this environment&apos;s wheels, which have the headers and libraries of cuDNN and CUDA.</source>
        <translation>%1 不会搜索此环境的 wheel，而 cuDNN 和 CUDA 的头文件与库在其中。</translation>
    </message>
    <message>
        <source>%1 compiles while it runs, and finds no %2.</source>
        <translation>%1 会在运行时编译，但找不到 %2。</translation>
    </message>
    <message>
        <source>%1 compiles with the ptxas of CUDA %2, and the %3 needs that of %4.</source>
        <translation>%1 使用 CUDA %2 的 ptxas 编译，而 %3 需要 %4 的 ptxas。</translation>
    </message>
    <message>
        <source>The framework asks for that very release, so upgrade the framework.</source>
        <translation>框架要求的正是该版本，因此请升级框架。</translation>
    </message>
    <message>
        <source>Programs stop at the first operation that needs it, such as an optimizer&apos;s step.</source>
        <translation>程序会在第一个需要它的运算处中止，例如优化器的一步更新。</translation>
    </message>
    <message>
        <source>Put back what the toolkit beside cuDNN has lost.</source>
        <translation>补回 cuDNN 旁边的工具包所缺失的文件。</translation>
    </message>
    <message>
        <source>Install cuDNN and a compiler of CUDA %1 in your home folder.</source>
        <translation>在您的主文件夹中安装 cuDNN 和 CUDA %1 编译器。</translation>
    </message>
    <message>
        <source>Install gcc and g++ %1, or an older release, beside it.</source>
        <translation>请另外安装 gcc 和 g++ %1 或更旧的版本。</translation>
    </message>
    <message>
        <source>Install gcc and g++.</source>
        <translation>请安装 gcc 和 g++。</translation>
    </message>
    <message>
        <source>Install PyTorch first, and then that package with %1.</source>
        <translation>请先安装 PyTorch，再用 %1 安装该软件包。</translation>
    </message>
    <message>
        <source>Take that architecture off the build&apos;s list, or use an nvcc that knows it.</source>
        <translation>请从构建的列表中去掉该架构，或改用支持它的 nvcc。</translation>
    </message>
    <message>
        <source>Build again for your very GPU, as nvcc -arch=native does, or update the driver.</source>
        <translation>请专门为您的 GPU 重新构建（如 nvcc -arch=native），或更新驱动。</translation>
    </message>
    <message>
        <source>Repair it in the project that failed.</source>
        <translation>请在出错的项目中修复。</translation>
    </message>
    <message>
        <source>On the machine that failed, install a compiler that fits.</source>
        <translation>请在出错的机器上安装合适的编译器。</translation>
    </message>
    <message>
        <source>%1 loads, but its compiler cannot build against it.</source>
        <translation>%1 可以加载，但其编译器无法基于它构建。</translation>
    </message>
    <message>
        <source>It did not finish in time.</source>
        <translation>未能按时完成。</translation>
    </message>
    <message>
        <source>Compiling a test program</source>
        <translation>正在编译测试程序</translation>
    </message>
    <message>
        <source>%1 could not build and run a test program against this cuDNN: %2</source>
        <extracomment>%1 is such as &quot;nvcc 12.4&quot;, and %2 a compiler&apos;s own message.</extracomment>
        <translation>%1 未能基于此 cuDNN 构建并运行测试程序：%2</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN, and its kernel ran on the GPU.</source>
        <translation>%1 已基于此 cuDNN 构建测试程序，其内核已在 GPU 上运行。</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN, which ran without using a GPU.</source>
        <translation>%1 已基于此 cuDNN 构建测试程序，该程序运行时未使用 GPU。</translation>
    </message>
    <message>
        <source>Write %1, which has builds take the toolkit in %2 unless you set CUDA_HOME</source>
        <translation>写入 %1，使构建在您未设置 CUDA_HOME 时使用 %2 中的工具包</translation>
    </message>
    <message>
        <source>With no toolkit of %1, the libraries that cuDNN opens come along. That is enough to run programs. To compile one, install the compiler too.</source>
        <translation>由于没有 %1 工具包，cuDNN 要打开的库会一并安装。这足以运行程序。如需编译，请同时安装编译器。</translation>
    </message>
    <message>
        <source>It needs NVIDIA&apos;s compiler.</source>
        <translation>它需要 NVIDIA 的编译器。</translation>
    </message>
    <message>
        <source>%1 cannot compile until this machine has a gcc that it takes.</source>
        <translation>在本机装有受支持的 gcc 之前，%1 无法编译。</translation>
    </message>
    <message>
        <source>%1 will use %2, since it does not take this machine&apos;s usual gcc.</source>
        <translation>%1 不支持本机默认的 gcc，因此将使用 %2。</translation>
    </message>
    <message>
        <source>%1 holds another CUDA toolkit, which would be mixed with this one.</source>
        <translation>%1 中已有另一个 CUDA 工具包，二者会混在一起。</translation>
    </message>
    <message>
        <source>nvcc cannot work in %1, because its name contains %2.</source>
        <translation>nvcc 无法在 %1 中工作，因为其名称含有 %2。</translation>
    </message>
    <message>
        <source>Your %1 names %2, and builds will go on using that until you unset it.</source>
        <translation>您的 %1 指向 %2，在您取消该变量之前，构建会继续使用它。</translation>
    </message>
    <message>
        <source>The package %1 holds none of CUDA&apos;s files.</source>
        <translation>软件包 %1 中没有任何 CUDA 文件。</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s own package, or install the CUDA toolkit.</source>
        <translation>请使用 NVIDIA 自己的软件包，或安装 CUDA 工具包。</translation>
    </message>
    <message>
        <source>No wheel holds the compiler of CUDA %1, and only a package index may be asked.</source>
        <translation>没有任何 wheel 包含 CUDA %1 的编译器，而当前只允许查询软件包索引。</translation>
    </message>
    <message>
        <source>Name a mirror too, or leave the index out.</source>
        <translation>请同时指定镜像，或不要指定索引。</translation>
    </message>
    <message>
        <source>Repair first, which brings a framework that suits the GPU.</source>
        <translation>请先修复，这会装上适合该 GPU 的框架。</translation>
    </message>
    <message>
        <source>Name another major version of CUDA.</source>
        <translation>请指定另一个 CUDA 主版本。</translation>
    </message>
    <message>
        <source>No compiler of CUDA %1 is on offer.</source>
        <translation>没有可用的 CUDA %1 编译器。</translation>
    </message>
    <message>
        <source>The framework was built with CUDA %1, and %2 is the nearest on offer that works here. Builds will warn of that, and go on.</source>
        <translation>框架是用 CUDA %1 构建的，%2 是可在本机使用的最接近版本。构建时会给出警告，然后继续。</translation>
    </message>
    <message>
        <source>The driver&apos;s own CUDA is %1, so it runs only what this compiler has built for your very GPU. Give nvcc -arch=native. PyTorch&apos;s builds do that by themselves.</source>
        <translation>驱动自身的 CUDA 是 %1，因此只能运行此编译器专为您的 GPU 构建的代码。请给 nvcc 加上 -arch=native。PyTorch 的构建会自动这样做。</translation>
    </message>
    <message>
        <source>Nothing was installed. Take it from another server.</source>
        <translation>未安装任何内容。请从另一台服务器获取。</translation>
    </message>
    <message>
        <source>%1 lists no %2 for this processor.</source>
        <translation>%1 未列出适用于此处理器的 %2。</translation>
    </message>
    <message>
        <source>%1 mixes releases: it lists %2 %3 for CUDA %4.</source>
        <translation>%1 混用了不同版本：它为 CUDA %4 列出了 %2 %3。</translation>
    </message>
    <message>
        <source>%1 mixes releases: the headers in %2 are of CUDA %3.</source>
        <translation>%1 混用了不同版本：%2 中的头文件属于 CUDA %3。</translation>
    </message>
    <message>
        <source>The build fails on this machine as it is.</source>
        <translation>按本机的现状，构建会失败。</translation>
    </message>
    <message>
        <source>%1 is named as %2, but holds %3 %4.</source>
        <translation>%1 的名称表示 %2，但其中是 %3 %4。</translation>
    </message>
    <message>
        <source>Download the compiler into that folder again.</source>
        <translation>请重新把编译器下载到该文件夹。</translation>
    </message>
    <message>
        <source>CUDA %1 needs %2 %3, which is not in %4.</source>
        <extracomment>%1 is a release of CUDA, %2 and %3 a package and its version, and %4 a server or a folder.</extracomment>
        <translation>CUDA %1 需要 %2 %3，但 %4 中没有。</translation>
    </message>
    <message>
        <source>A compiler can be installed for CUDA %1 and later, and this is CUDA %2.</source>
        <translation>只能为 CUDA %1 及更高版本安装编译器，而这里是 CUDA %2。</translation>
    </message>
    <message>
        <source>Take the toolkit from NVIDIA, or from your distribution.</source>
        <translation>请从 NVIDIA 或您的发行版获取工具包。</translation>
    </message>
    <message>
        <source>%1 comes along.</source>
        <translation>%1 会一并安装。</translation>
    </message>
    <message>
        <source>Build an extension with &quot;%1&quot;. Nothing need be exported.</source>
        <translation>请用“%1”构建扩展，无需导出任何变量。</translation>
    </message>
    <message>
        <source>Open a new terminal. There &quot;nvcc program.cu -lcudnn&quot; builds against cuDNN.</source>
        <translation>请打开新终端，在其中运行“nvcc program.cu -lcudnn”即可基于 cuDNN 构建。</translation>
    </message>
    <message>
        <source>A compiler cannot be installed for one compiled program.</source>
        <translation>无法为单个已编译的程序安装编译器。</translation>
    </message>
    <message>
        <source>Install it for yourself, or into a folder.</source>
        <translation>请为您自己安装，或安装到某个文件夹。</translation>
    </message>
    <message>
        <source>This environment takes CUDA from conda, whose compiler fits it.</source>
        <translation>此环境的 CUDA 来自 conda，适合它的是 conda 的编译器。</translation>
    </message>
    <message>
        <source>CUDA is covered by NVIDIA&apos;s End User License Agreement. Read it at %1</source>
        <translation>CUDA 受 NVIDIA 最终用户许可协议约束，请在 %1 阅读</translation>
    </message>
    <message>
        <source>The build lacks the headers of one of CUDA&apos;s libraries.</source>
        <translation>构建缺少 CUDA 某个库的头文件。</translation>
    </message>
    <message>
        <source>That header comes with NVIDIA&apos;s whole toolkit. For a PyTorch extension, have Repair watch its build.</source>
        <translation>该头文件属于 NVIDIA 的完整工具包。如果是 PyTorch 扩展，请让修复功能观察其构建。</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN. It was not run, since %2 allows no programs.</source>
        <translation>%1 已基于此 cuDNN 构建测试程序。由于 %2 不允许执行程序，因此未运行。</translation>
    </message>
    <message>
        <source>No fault is left that is known to stop the build. Build again to be sure.</source>
        <translation>已没有已知会使构建中止的问题。请再构建一次以确认。</translation>
    </message>
    <message>
        <source>Builds get this compiler only where your %1 is not set.</source>
        <translation>只有在未设置 %1 时，构建才会使用此编译器。</translation>
    </message>
    <message>
        <source>Remove these packages?</source>
        <translation>移除这些软件包？</translation>
    </message>
    <message>
        <source>Let %1 change the system?</source>
        <translation>允许 %1 更改系统？</translation>
    </message>
    <message>
        <source>Let apt or dnf mend the driver and cuDNN&apos;s packages, as root</source>
        <translation>允许 apt 或 dnf 以 root 身份修复驱动和 cuDNN 的软件包</translation>
    </message>
    <message>
        <source>The driver works since its repair. Test it on the GPU.</source>
        <translation>驱动修复后已能工作。请在 GPU 上测试。</translation>
    </message>
    <message>
        <source>no working driver</source>
        <translation>没有可用的驱动</translation>
    </message>
    <message>
        <source>The driver works since its repair, so it is now tested on the GPU.</source>
        <translation>驱动修复后已能工作，现在在 GPU 上测试。</translation>
    </message>
    <message>
        <source>The system&apos;s packages stay as they are. The rest can still be repaired.</source>
        <translation>系统软件包保持不变。其余问题仍可修复。</translation>
    </message>
    <message>
        <source>Repair asks before it changes the system&apos;s packages. In a script, add --system-packages.</source>
        <translation>修复在更改系统软件包之前会先询问。在脚本中请加上 --system-packages。</translation>
    </message>
    <message>
        <source>Or else:</source>
        <translation>或者：</translation>
    </message>
    <message>
        <source>Get no GPU</source>
        <translation>无法使用 GPU</translation>
    </message>
    <message>
        <source>Until the driver works</source>
        <translation>直到驱动正常工作</translation>
    </message>
    <message>
        <source>Stopping. If packages are being changed already, that is finished first.</source>
        <translation>正在停止。如果已开始更改软件包，会先将其完成。</translation>
    </message>
    <message>
        <source>The package manager would remove %1 for this, which Repair never does.</source>
        <translation>包管理器会为此移除 %1，而修复从不这样做。</translation>
    </message>
    <message>
        <source>If you can do without that package, remove it, and run Repair again.</source>
        <translation>如果不需要该软件包，请将其移除，然后再次修复。</translation>
    </message>
    <message>
        <source>The system is behind on its updates, so this would bring in a new kernel (%1).</source>
        <translation>系统尚未更新，因此这会带入一个新内核（%1）。</translation>
    </message>
    <message>
        <source>Update the whole system with its package manager, and try again.</source>
        <translation>请用包管理器更新整个系统，然后重试。</translation>
    </message>
    <message>
        <source>The package manager would replace %1 with another branch, which Repair never does.</source>
        <translation>包管理器会把 %1 换成另一个分支，而修复从不这样做。</translation>
    </message>
    <message>
        <source>Update the whole system with its package manager, and check again before you restart.</source>
        <translation>请用包管理器更新整个系统，并在重启前再次检查。</translation>
    </message>
    <message>
        <source>%1 now needs what this change added, so going back would remove it too.</source>
        <translation>%1 现在依赖此更改添加的内容，撤销会把它一并移除。</translation>
    </message>
    <message>
        <source>The package %1 is on hold, so it may not be changed.</source>
        <translation>软件包 %1 已被锁定，不能更改。</translation>
    </message>
    <message>
        <source>If that is no longer wanted, release it, and try again.</source>
        <translation>如果不再需要锁定，请解除后重试。</translation>
    </message>
    <message>
        <source>%1 is half installed, and is not NVIDIA&apos;s.</source>
        <translation>%1 只安装了一半，而且不是 NVIDIA 的软件包。</translation>
    </message>
    <message>
        <source>Finish that first, and try again.</source>
        <translation>请先完成它，然后重试。</translation>
    </message>
    <message>
        <source>Another program (process %1) is changing the system&apos;s packages.</source>
        <translation>另一个程序（进程 %1）正在更改系统软件包。</translation>
    </message>
    <message>
        <source>What had been done until then stays, and History lists it.</source>
        <translation>此前已完成的部分会保留，并列在历史记录中。</translation>
    </message>
    <message>
        <source>%1 card (10de:%2)</source>
        <extracomment>A GPU whose model is not known. %1 is such as Ampere, and %2 its number on the PCI bus.</extracomment>
        <translation>%1 显卡 (10de:%2)</translation>
    </message>
    <message>
        <source>An upgrade of the driver was left half done, with %1 not set up. A restart will not finish it.</source>
        <translation>驱动升级只完成了一半，%1 尚未配置。重启不会完成它。</translation>
    </message>
    <message>
        <source>Two drivers are mixed: one from NVIDIA&apos;s .run file, and the packages of %1.</source>
        <translation>两个驱动混在一起：一个来自 NVIDIA 的 .run 文件，另一个是 %1 的软件包。</translation>
    </message>
    <message>
        <source>Remove the .run file&apos;s driver.</source>
        <translation>移除 .run 文件安装的驱动。</translation>
    </message>
    <message>
        <source>Put back what it had overwritten.</source>
        <translation>恢复被它覆盖的文件。</translation>
    </message>
    <message>
        <source>Check again, to learn whether it is safe to restart.</source>
        <translation>再次检查，确认重启是否安全。</translation>
    </message>
    <message>
        <source>Driver %1 suits the card, but runs CUDA only up to %2, and CUDA %3 is in use here.</source>
        <translation>驱动 %1 适合此显卡，但最高只支持 CUDA %2，而这里在用 CUDA %3。</translation>
    </message>
    <message>
        <source>This card needs builds for CUDA %1 in any case.</source>
        <translation>此显卡无论如何都需要面向 CUDA %1 的构建。</translation>
    </message>
    <message>
        <source>Either install it, and change to builds for CUDA %1. Or add NVIDIA&apos;s repository first, and Repair then offers a newer driver: %2</source>
        <translation>可以安装它，并改用面向 CUDA %1 的构建。也可以先添加 NVIDIA 的软件源，修复随后会提供更新的驱动：%2</translation>
    </message>
    <message>
        <source>Install driver %1.</source>
        <translation>安装驱动 %1。</translation>
    </message>
    <message>
        <source>The %1 has only the nouveau driver, which cannot run CUDA.</source>
        <translation>%1 只有 nouveau 驱动，它无法运行 CUDA。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed for the %1.</source>
        <translation>没有为 %1 安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Only the library of driver %1 is installed, and no kernel module for the %2.</source>
        <translation>只安装了驱动 %1 的库，没有用于 %2 的内核模块。</translation>
    </message>
    <message>
        <source>The driver is installed, but its library libcuda.so.1 is not found.</source>
        <translation>驱动已安装，但找不到它的库 libcuda.so.1。</translation>
    </message>
    <message>
        <source>Add the package that holds libcuda.so.1 for this driver, and keep the driver itself.</source>
        <translation>请添加含有此驱动的 libcuda.so.1 的软件包，并保留驱动本身。</translation>
    </message>
    <message>
        <source>It belongs to the package %1.</source>
        <translation>它属于软件包 %1。</translation>
    </message>
    <message>
        <source>Driver %1 is older than the %2, which needs %3 or later.</source>
        <translation>驱动 %1 比 %2 更旧，该显卡需要 %3 或更高版本。</translation>
    </message>
    <message>
        <source>Driver %1 no longer runs the %2.</source>
        <translation>驱动 %1 不再支持 %2。</translation>
    </message>
    <message>
        <source>The driver has the open kernel module, which cannot run the %1.</source>
        <translation>驱动使用开源内核模块，它无法驱动 %1。</translation>
    </message>
    <message>
        <source>The driver has the proprietary kernel module, which cannot run the %1.</source>
        <translation>驱动使用专有内核模块，它无法驱动 %1。</translation>
    </message>
    <message>
        <source>Do not restart yet: the new driver has turned nouveau off, so the screen could stay black.</source>
        <translation>先不要重启：新驱动已禁用 nouveau，屏幕可能会一直黑屏。</translation>
    </message>
    <message>
        <source>The GPU works now, but may not after the next restart.</source>
        <translation>GPU 目前可用，但下次重启后可能不可用。</translation>
    </message>
    <message>
        <source>Programs use the other GPUs.</source>
        <translation>程序会使用其他 GPU。</translation>
    </message>
    <message>
        <source>Build %1 from the AUR.</source>
        <translation>请从 AUR 构建 %1。</translation>
    </message>
    <message>
        <source>Install it as your distribution&apos;s manual says.</source>
        <translation>请按发行版的手册安装。</translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s repository, as its installation guide says.</source>
        <translation>按 NVIDIA 的安装指南添加其软件源。</translation>
    </message>
    <message>
        <source>Add EPEL. On release 8 or 9, also choose the driver&apos;s stream.</source>
        <translation>添加 EPEL。在版本 8 或 9 上，还要选择驱动的模块流。</translation>
    </message>
    <message>
        <source>Keep it to release %1.</source>
        <translation>将其固定在版本 %1。</translation>
    </message>
    <message>
        <source>Run Repair again.</source>
        <translation>再次运行修复。</translation>
    </message>
    <message>
        <source>The %1 needs driver %2 or later, with the open kernel module.</source>
        <translation>%1 需要驱动 %2 或更高版本，并使用开源内核模块。</translation>
    </message>
    <message>
        <source>The %1 needs the proprietary kernel module, and release %2 is the last for it.</source>
        <translation>%1 需要专有内核模块，版本 %2 是支持它的最后一版。</translation>
    </message>
    <message>
        <source>Add contrib, non-free and non-free-firmware to Debian&apos;s entries in apt&apos;s sources. Then fetch the lists, and run Repair again.</source>
        <translation>在 apt 源中 Debian 的条目里加入 contrib、non-free 和 non-free-firmware。然后获取列表，再次运行修复。</translation>
    </message>
    <message>
        <source>Turn on Ubuntu&apos;s &quot;restricted&quot; packages, and run Repair again.</source>
        <translation>启用 Ubuntu 的“restricted”软件包，然后再次运行修复。</translation>
    </message>
    <message>
        <source>Add RPM Fusion&apos;s nonfree repository, and run Repair again.</source>
        <translation>添加 RPM Fusion 的 nonfree 软件源，然后再次运行修复。</translation>
    </message>
    <message>
        <source>No repository that is set up here has release %1.</source>
        <translation>这里配置的软件源都没有版本 %1。</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s repository has such a driver.</source>
        <translation>只有 NVIDIA 的软件源有这样的驱动。</translation>
    </message>
    <message>
        <source>The driver on offer here is %1. Only NVIDIA&apos;s repository has one that will do.</source>
        <translation>这里提供的驱动是 %1。只有 NVIDIA 的软件源有合适的驱动。</translation>
    </message>
    <message>
        <source>Change to driver %1 with the open module. Repair never swaps a driver.</source>
        <translation>改用带开源模块的驱动 %1。修复从不更换驱动。</translation>
    </message>
    <message>
        <source>Change to driver %1. Repair never swaps a driver.</source>
        <translation>改用驱动 %1。修复从不更换驱动。</translation>
    </message>
    <message>
        <source>A container gets its driver from its host. Update it there.</source>
        <translation>容器的驱动来自宿主机。请在宿主机上更新。</translation>
    </message>
    <message>
        <source>This is a virtual GPU, which the usual driver cannot run. Install the guest driver that your cloud or administrator provides.</source>
        <translation>这是虚拟 GPU，普通驱动无法驱动它。请安装云服务商或管理员提供的客户机驱动。</translation>
    </message>
    <message>
        <source>This system is an image that dnf cannot change. Use its variant for NVIDIA, or add the driver with rpm-ostree.</source>
        <translation>此系统是 dnf 无法更改的镜像。请使用它的 NVIDIA 版本，或用 rpm-ostree 添加驱动。</translation>
    </message>
    <message>
        <source>This driver is from NVIDIA&apos;s .run file. Run the file of one that suits. Or remove it, and Repair then installs packages.</source>
        <translation>此驱动来自 NVIDIA 的 .run 文件。请运行合适版本的文件，或将其移除，修复随后会安装软件包。</translation>
    </message>
    <message>
        <source>No later driver runs this card, so use a build for an earlier CUDA.</source>
        <translation>更新的驱动都不支持此显卡，请使用面向较早 CUDA 的构建。</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>请更新驱动。</translation>
    </message>
    <message>
        <source>Start the container with its GPUs; in a Compose file that is &quot;gpus: all&quot;. If Docker then cannot select a device driver, the host lacks the NVIDIA Container Toolkit.</source>
        <translation>启动容器时请带上 GPU；在 Compose 文件中写作“gpus: all”。如果 Docker 随后无法选择设备驱动，说明宿主机缺少 NVIDIA Container Toolkit。</translation>
    </message>
    <message>
        <source>This container has no GPU.</source>
        <translation>此容器没有 GPU。</translation>
    </message>
    <message>
        <source>The %1 is bound to vfio-pci, for a virtual machine.</source>
        <translation>%1 已绑定到 vfio-pci，供虚拟机使用。</translation>
    </message>
    <message>
        <source>Run your program in that virtual machine, or take the card back from it.</source>
        <translation>请在该虚拟机中运行程序，或从虚拟机收回显卡。</translation>
    </message>
    <message>
        <source>The %1 is too old for any driver that is still maintained.</source>
        <translation>%1 太旧，仍在维护的驱动都不支持它。</translation>
    </message>
    <message>
        <source>Use a machine with a newer GPU.</source>
        <translation>请使用 GPU 较新的机器。</translation>
    </message>
    <message>
        <source>This container has the GPU&apos;s device files, but not the driver&apos;s library, which the NVIDIA Container Toolkit adds.</source>
        <translation>此容器有 GPU 的设备文件，但没有驱动的库；该库由 NVIDIA Container Toolkit 加入。</translation>
    </message>
    <message>
        <source>This container was started without the GPU and the driver of its host. While an image is being built, that is normal.</source>
        <translation>此容器启动时没有带上宿主机的 GPU 和驱动。构建镜像时这是正常的。</translation>
    </message>
    <message>
        <source>No NVIDIA card was found either, so there is none to install.</source>
        <translation>也没有找到 NVIDIA 显卡，因此无需安装。</translation>
    </message>
    <message>
        <source>If there is no such service, first install the fabric manager of the driver&apos;s very version.</source>
        <translation>如果没有该服务，请先安装与驱动版本完全一致的 fabric manager。</translation>
    </message>
    <message>
        <source>Do not restart yet: %1 is half installed. Finish that, and check again.</source>
        <translation>先不要重启：%1 只安装了一半。请完成安装后再次检查。</translation>
    </message>
    <message>
        <source>The %1 waits for a restart.</source>
        <translation>%1 正等待重启。</translation>
    </message>
    <message>
        <source>The %1 has no working driver.</source>
        <translation>%1 没有可用的驱动。</translation>
    </message>
    <message>
        <source>Update the system, so that it gets a current kernel.</source>
        <translation>更新系统，使其获得当前的内核。</translation>
    </message>
    <message>
        <source>Run Repair again, before you restart.</source>
        <translation>重启之前再次运行修复。</translation>
    </message>
    <message>
        <source>%1 is installed, but its files are not there.</source>
        <translation>%1 已安装，但它的文件不在。</translation>
    </message>
    <message>
        <source>No repository that is set up here has the module for kernel %1.</source>
        <translation>这里配置的软件源都没有用于内核 %1 的模块。</translation>
    </message>
    <message>
        <source>No repository that is set up here has the headers of kernel %1.</source>
        <translation>这里配置的软件源都没有内核 %1 的头文件。</translation>
    </message>
    <message>
        <source>Kernel %1 has the module, and the boot menu can start it.</source>
        <translation>内核 %1 有该模块，可从启动菜单启动。</translation>
    </message>
    <message>
        <source>Build the module.</source>
        <translation>请构建该模块。</translation>
    </message>
    <message>
        <source>Install this kernel&apos;s headers, and build the module.</source>
        <translation>请安装此内核的头文件，并构建该模块。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s .run file builds it for one kernel only. Run that file again. Or remove its driver, and Repair then installs packages, which follow each kernel.</source>
        <translation>NVIDIA 的 .run 文件只为一个内核构建模块。请再次运行该文件，或移除它的驱动，修复随后会安装能跟随每个内核的软件包。</translation>
    </message>
    <message>
        <source>Update the whole system, so that the driver&apos;s package catches up with the kernel.</source>
        <translation>请更新整个系统，让驱动的软件包跟上内核。</translation>
    </message>
    <message>
        <source>The driver&apos;s module could not be built for kernel %1: &quot;%2&quot;.</source>
        <translation>无法为内核 %1 构建驱动模块：“%2”。</translation>
    </message>
    <message>
        <source>Kernel %1 has the module of driver %2, but the driver is now %3.</source>
        <translation>内核 %1 的模块属于驱动 %2，而驱动现在是 %3。</translation>
    </message>
    <message>
        <source>Kernel %1 has no headers, so the driver&apos;s module was not built for it.</source>
        <translation>内核 %1 没有头文件，因此没有为它构建驱动模块。</translation>
    </message>
    <message>
        <source>The driver&apos;s module has not been built for kernel %1.</source>
        <translation>尚未为内核 %1 构建驱动模块。</translation>
    </message>
    <message>
        <source>The driver&apos;s module is not installed for kernel %1.</source>
        <translation>没有为内核 %1 安装驱动模块。</translation>
    </message>
    <message>
        <source>%1, which builds it, is not installed.</source>
        <translation>用来构建它的 %1 没有安装。</translation>
    </message>
    <message>
        <source>This kernel may be too new for the driver, and no later release of its branch is on offer. Change to a newer driver, or mend what the log names and build again.</source>
        <translation>此内核对驱动来说可能太新，而且该分支没有更新的版本。请改用更新的驱动，或解决日志指出的问题后重新构建。</translation>
    </message>
    <message>
        <source>Do not restart before that is mended.</source>
        <translation>修好之前请不要重启。</translation>
    </message>
    <message>
        <source>Run Repair again. It carries on from there, and tests the GPU.</source>
        <translation>再次运行修复。它会从那里继续，并测试 GPU。</translation>
    </message>
    <message>
        <source>Restart, with a screen and a keyboard at the machine. On the blue screen choose &quot;Enroll MOK&quot;, and type that password.</source>
        <translation>在机器接有屏幕和键盘时重启。在蓝色屏幕上选择“Enroll MOK”，并输入该密码。</translation>
    </message>
    <message>
        <source>Secure Boot is on, and refuses the driver&apos;s module, which is not signed.</source>
        <translation>安全启动已开启，并拒绝未签名的驱动模块。</translation>
    </message>
    <message>
        <source>Use your distribution&apos;s driver, or turn Secure Boot off in the firmware.</source>
        <translation>请使用发行版的驱动，或在固件中关闭安全启动。</translation>
    </message>
    <message>
        <source>Make a key, build the module again, and check again.</source>
        <translation>生成密钥，重新构建模块，然后再次检查。</translation>
    </message>
    <message>
        <source>The %1 driver has the %2, so NVIDIA&apos;s cannot start.</source>
        <translation>%1 驱动占用了 %2，因此 NVIDIA 的驱动无法启动。</translation>
    </message>
    <message>
        <source>It is turned off, but the kernel&apos;s start-up image still loads it.</source>
        <translation>它已被禁用，但内核的启动镜像仍会加载它。</translation>
    </message>
    <message>
        <source>Turn %1 off.</source>
        <translation>禁用 %1。</translation>
    </message>
    <message>
        <source>Make the kernel&apos;s start-up image (initramfs) afresh.</source>
        <translation>重新生成内核的启动镜像 (initramfs)。</translation>
    </message>
    <message>
        <source>Secure Boot is on, and refuses the driver&apos;s module until its key is enrolled.</source>
        <translation>安全启动已开启，在其密钥注册之前会拒绝驱动模块。</translation>
    </message>
    <message>
        <source>A key has been handed in, with a password of your choice.</source>
        <translation>已提交一个密钥，并设置了您选择的密码。</translation>
    </message>
    <message>
        <source>Hand in the key of whoever signed it, with mokutil, and choose a password.</source>
        <translation>用 mokutil 提交签名者的密钥，并设置一个密码。</translation>
    </message>
    <message>
        <source>Hand the key in, and choose a password for it.</source>
        <translation>提交密钥，并为它设置一个密码。</translation>
    </message>
    <message>
        <source>The driver is ready for kernel %1, and the machine has not been restarted into it yet.</source>
        <translation>驱动已为内核 %1 准备就绪，但机器还没有重启进入该内核。</translation>
    </message>
    <message>
        <source>The driver was updated, but the kernel&apos;s start-up image still loads its old module. A restart alone changes nothing.</source>
        <translation>驱动已更新，但内核的启动镜像仍会加载旧模块。仅重启没有用。</translation>
    </message>
    <message>
        <source>Restart the machine, and choose kernel %1 in the boot menu.</source>
        <translation>请重启机器，并在启动菜单中选择内核 %1。</translation>
    </message>
    <message>
        <source>Secure Boot is on, and lets this driver load only once its key is enrolled. Unless that was done before, you will get a command for it, and must confirm it at this machine&apos;s own screen when you restart. A restart without that can leave the screen black.</source>
        <translation>安全启动已开启，只有注册密钥后才会加载此驱动。如果之前没有注册，您会得到相应的命令，并须在重启时在本机屏幕上确认。未确认就重启可能导致黑屏。</translation>
    </message>
    <message>
        <source>The change %1 was cut off while %2 ran.</source>
        <translation>更改 %1 在 %2 运行期间被中断。</translation>
    </message>
    <message>
        <source>Record what it had done, and then mend what is left.</source>
        <translation>记录已完成的部分，然后修复其余问题。</translation>
    </message>
    <message>
        <source>Packages may be half installed.</source>
        <translation>软件包可能只安装了一半。</translation>
    </message>
    <message>
        <source>Have %1 finish what was left half done.</source>
        <translation>让 %1 完成只做了一半的工作。</translation>
    </message>
    <message>
        <source>Build the driver&apos;s module for kernel %1.</source>
        <translation>为内核 %1 构建驱动模块。</translation>
    </message>
    <message>
        <source>%1 is half installed too and is not NVIDIA&apos;s, so Repair leaves this to you.</source>
        <translation>%1 也只安装了一半，而且不是 NVIDIA 的软件包，因此修复把这件事留给您。</translation>
    </message>
    <message>
        <source>What %1 can install is not known. Fetch its lists, and check again.</source>
        <translation>不知道 %1 能安装什么。请获取它的列表，然后再次检查。</translation>
    </message>
    <message>
        <source>No repository that is set up here has %1. Add NVIDIA&apos;s, and run Repair again.</source>
        <translation>这里配置的软件源都没有 %1。请添加 NVIDIA 的软件源，然后再次运行修复。</translation>
    </message>
    <message>
        <source>Undo can take back nothing of this change.</source>
        <translation>此更改没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Undo removes these again: %1.</source>
        <translation>撤销会移除这些：%1。</translation>
    </message>
    <message>
        <source>These stay as they are now: %1.</source>
        <translation>这些保持现状：%1。</translation>
    </message>
    <message>
        <source>The kernel module that was built stays too.</source>
        <translation>已构建的内核模块也会保留。</translation>
    </message>
    <message>
        <source>Repair through %1</source>
        <extracomment>%1 is apt or dnf.</extracomment>
        <translation>通过 %1 修复</translation>
    </message>
    <message>
        <source>stopped part-way</source>
        <translation>中途停止</translation>
    </message>
    <message>
        <source>applied; it cannot be undone</source>
        <translation>已应用；无法撤销</translation>
    </message>
    <message>
        <source>The disk is too full for these packages.</source>
        <translation>磁盘空间不足，放不下这些软件包。</translation>
    </message>
    <message>
        <source>The repository&apos;s key has not been accepted yet, which only you can do.</source>
        <translation>软件源的密钥尚未被接受，这只能由您来做。</translation>
    </message>
    <message>
        <source>Install the packages yourself this once, and dnf asks about it. Then run Repair again, before you restart.</source>
        <translation>这一次请自己安装这些软件包，dnf 会询问密钥。然后在重启之前再次运行修复。</translation>
    </message>
    <message>
        <source>A kernel module could not be built.</source>
        <translation>有一个内核模块无法构建。</translation>
    </message>
    <message>
        <source>The repository no longer has a package that the lists here name.</source>
        <translation>本机列表中的某个软件包在软件源中已不存在。</translation>
    </message>
    <message>
        <source>Fetch the lists afresh, and try again.</source>
        <translation>请重新获取列表，然后重试。</translation>
    </message>
    <message>
        <source>The repository could not be reached.</source>
        <translation>无法连接软件源。</translation>
    </message>
    <message>
        <source>Check the network, and the proxy in the package manager&apos;s own settings. Then try again.</source>
        <translation>请检查网络，以及包管理器自身设置中的代理，然后重试。</translation>
    </message>
    <message>
        <source>The package %1 could not be set up.</source>
        <translation>无法配置软件包 %1。</translation>
    </message>
    <message>
        <source>This command shows why. Mend that, and run Repair again.</source>
        <translation>此命令会显示原因。解决后请再次运行修复。</translation>
    </message>
    <message>
        <source>An earlier change of the system&apos;s packages was cut off.</source>
        <translation>之前对系统软件包的一次更改被中断了。</translation>
    </message>
    <message>
        <source>These packages do not go with those that are installed, or held, here.</source>
        <translation>这些软件包与这里已安装或已锁定的软件包不兼容。</translation>
    </message>
    <message>
        <source>This dnf tells only root what it would do.</source>
        <translation>此 dnf 只向 root 说明它将要做什么。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>Waiting for process %1, which is changing the system&apos;s packages</source>
        <translation>正在等待进程 %1，它正在更改系统软件包</translation>
    </message>
    <message numerus="yes">
        <source>Have %1 finish setting up %n package(s)</source>
        <translation>
            <numerusform>让 %1 完成 %n 个软件包的配置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 download %2, and change %n package(s)</source>
        <translation>
            <numerusform>让 %1 下载 %2，并更改 %n 个软件包</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 change %n package(s)</source>
        <translation>
            <numerusform>让 %1 更改 %n 个软件包</numerusform>
        </translation>
    </message>
    <message>
        <source>Build the driver&apos;s module for kernel %1, which takes some minutes</source>
        <translation>为内核 %1 构建驱动模块，需要几分钟</translation>
    </message>
    <message>
        <source>Make the start-up image of kernel %1 afresh</source>
        <translation>重新生成内核 %1 的启动镜像</translation>
    </message>
    <message>
        <source>It is the newest for %1, and supports the %2.</source>
        <translation>这是适用于 %1 的最新版本，并支持 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) use the GPU, and may fail during this change. Waiting is safer.</source>
        <translation>
            <numerusform>%n 个正在运行的作业在使用 GPU，可能在此更改期间失败。等待更安全。</numerusform>
        </translation>
    </message>
    <message>
        <source>What %1 had done will be recorded, and stays.</source>
        <translation>%1 已完成的部分会被记录并保留。</translation>
    </message>
    <message>
        <source>Nothing was repaired, because changing the system&apos;s packages has not been agreed to.</source>
        <translation>没有修复任何问题，因为尚未同意更改系统软件包。</translation>
    </message>
    <message>
        <source>The other problems are repaired afterwards, with a plan of their own.</source>
        <translation>其他问题随后会用单独的计划修复。</translation>
    </message>
    <message>
        <source>%1 finds nothing to do for this.</source>
        <translation>%1 认为对此无事可做。</translation>
    </message>
    <message>
        <source>This runs %1 or the kernel&apos;s tools as root, so it is not all or nothing.</source>
        <translation>这会以 root 身份运行 %1 或内核工具，因此可能只完成一部分。</translation>
    </message>
    <message>
        <source>Undo removes the packages that it adds, as far as nothing else needs them. All else stays.</source>
        <translation>撤销会移除它添加的、不被其他软件包需要的软件包。其余都会保留。</translation>
    </message>
    <message>
        <source>It cannot be undone.</source>
        <translation>它无法撤销。</translation>
    </message>
    <message>
        <source>The driver comes under NVIDIA&apos;s licence for it: %1</source>
        <translation>驱动适用 NVIDIA 的驱动许可协议：%1</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s) through %1.</source>
        <translation>
            <numerusform>通过 %1 修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>You will have to restart the machine yourself. Repair first checks that this is safe.</source>
        <translation>您需要自己重启机器。修复会先检查重启是否安全。</translation>
    </message>
    <message>
        <source>To undo an earlier change, name its ID. History lists them.</source>
        <translation>要撤销更早的更改，请指定它的 ID。历史记录中列有这些 ID。</translation>
    </message>
    <message>
        <source>Have it built again: DKMS says why if it still cannot sign it.</source>
        <translation>请重新构建：如果 DKMS 仍无法签名，它会说明原因。</translation>
    </message>
    <message>
        <source>%1 is built for Arm servers, and does not run on %2.</source>
        <extracomment>%1 is a library or a release, and %2 such as &quot;JetPack 6.2&quot;.</extracomment>
        <translation>%1 是为 Arm 服务器构建的，无法在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 is built for Jetson, and this machine is none.</source>
        <translation>%1 是为 Jetson 构建的，而本机不是 Jetson。</translation>
    </message>
    <message>
        <source>On Jetson, CUDA and cuDNN come with JetPack&apos;s packages. Install those.</source>
        <translation>在 Jetson 上，CUDA 和 cuDNN 随 JetPack 的软件包提供。请安装这些软件包。</translation>
    </message>
    <message>
        <source>%1 has cuDNN 8 in its own packages. Install those.</source>
        <translation>%1 自带 cuDNN 8 的软件包。请安装这些软件包。</translation>
    </message>
    <message>
        <source>%1 has only cuDNN %2. Use a build of your program for it.</source>
        <translation>%1 只有 cuDNN %2。请使用为其构建的程序版本。</translation>
    </message>
    <message>
        <source>On Jetson the driver changes only with JetPack. Use a build for the CUDA %1 of %2.</source>
        <translation>在 Jetson 上，驱动只随 JetPack 更新。请使用适用于 %2 的 CUDA %1 的构建。</translation>
    </message>
    <message>
        <source>A build for Jetson takes its libraries from the system, which lacks %1.</source>
        <translation>Jetson 构建使用系统中的库，而系统缺少 %1。</translation>
    </message>
    <message>
        <source>Install that, and try again.</source>
        <translation>请先安装，然后重试。</translation>
    </message>
    <message>
        <source>No package index is known to have a build of %1 for %2.</source>
        <extracomment>%1 is a framework, and %2 such as &quot;JetPack 5&quot;.</extracomment>
        <translation>没有已知的软件包索引提供适用于 %2 的 %1 构建。</translation>
    </message>
    <message>
        <source>Update to JetPack 6.2, and repair again. Or install NVIDIA&apos;s own wheel for this JetPack.</source>
        <translation>请升级到 JetPack 6.2 后再次修复，或安装 NVIDIA 为此 JetPack 提供的 wheel。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own wheel for this JetPack.</source>
        <translation>请安装 NVIDIA 为此 JetPack 提供的 wheel。</translation>
    </message>
    <message>
        <source>%1 gets %2 from NVIDIA&apos;s wheel.</source>
        <translation>%1 从 NVIDIA 的 wheel 获取 %2。</translation>
    </message>
    <message>
        <source>It loads, and then fails with &quot;no kernel image&quot; or CUDNN_STATUS_EXECUTION_FAILED.</source>
        <translation>它可以加载，但随后会因“no kernel image”或 CUDNN_STATUS_EXECUTION_FAILED 而失败。</translation>
    </message>
    <message>
        <source>Remove the package %1 and the repository that it came from, and repair again.</source>
        <translation>请移除软件包 %1 及其来源仓库，然后再次修复。</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. This GPU shares the machine&apos;s memory, so close other programs and try again.</source>
        <translation>这不是 cuDNN 的问题。此 GPU 与本机共用内存，请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>Those builds are made by %1, and not by the makers of %2.</source>
        <extracomment>%1 is who keeps a package index, and %2 a framework.</extracomment>
        <translation>这些构建由 %1 制作，而非 %2 的开发者。</translation>
    </message>
    <message>
        <source>Make the environment with JetPack&apos;s own Python, /usr/bin/python3.</source>
        <translation>请使用 JetPack 自带的 Python（/usr/bin/python3）创建环境。</translation>
    </message>
    <message>
        <source>The indexes have no %1 %2 for %3.</source>
        <translation>索引中没有适用于 %3 的 %1 %2。</translation>
    </message>
    <message>
        <source>Install it again from where you took it.</source>
        <translation>请从原来的来源重新安装。</translation>
    </message>
    <message>
        <source>It is the release that %1 comes with.</source>
        <translation>这是 %1 自带的版本。</translation>
    </message>
    <message>
        <source>It fits, but is newer than JetPack&apos;s own.</source>
        <translation>适用，但比 JetPack 自带的版本新。</translation>
    </message>
    <message>
        <source>NVIDIA has no archive or wheel of cuDNN for %1.</source>
        <translation>NVIDIA 没有适用于 %1 的 cuDNN 压缩包或 wheel。</translation>
    </message>
    <message>
        <source>Take the archive that has linux-%1 in its name.</source>
        <translation>请使用名称中含有 linux-%1 的压缩包。</translation>
    </message>
    <message>
        <source>This replaces %1 %2 with another build of that release.</source>
        <translation>这将把 %1 %2 替换为同一版本的另一个构建。</translation>
    </message>
    <message>
        <source>On this Jetson the compiler must be JetPack&apos;s own.</source>
        <translation>在此 Jetson 上，必须使用 JetPack 自带的编译器。</translation>
    </message>
    <message>
        <source>To read all of the licence, answer r.</source>
        <translation>要阅读完整的许可协议，请输入 r。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Errors and builds</source>
        <translation>错误与构建</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Changes and housekeeping</source>
        <translation>更改与清理</translation>
    </message>
    <message>
        <source>Leave it out. It is for: %1.</source>
        <extracomment>%1 is a list of commands.</extracomment>
        <translation>请去掉该选项。它适用于：%1。</translation>
    </message>
    <message>
        <source>For any other command, read the folder&apos;s env.sh first.</source>
        <translation>对于其他命令，请先加载该文件夹的 env.sh。</translation>
    </message>
    <message>
        <source>%1 does nothing for %2.</source>
        <extracomment>%1 is an option, and %2 a command.</extracomment>
        <translation>%1 对 %2 不起作用。</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>测量内容</translation>
    </message>
    <message>
        <source>Each result is compared with the CPU&apos;s, and only a right one gets a speed.</source>
        <translation>每个结果都会与 CPU 的结果比对，只有正确的结果才给出速度。</translation>
    </message>
    <message>
        <source>Rated peak</source>
        <translation>标称峰值</translation>
    </message>
    <message>
        <source>It is shown once the driver offers a GPU.</source>
        <translation>驱动提供 GPU 后即会显示。</translation>
    </message>
    <message>
        <source>This card&apos;s peak is not known.</source>
        <translation>这张显卡的峰值未知。</translation>
    </message>
    <message>
        <source>Worked out from its units and its clock, and not measured.</source>
        <translation>根据其计算单元和频率推算，并非实测。</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>以往的运行</translation>
    </message>
    <message>
        <source>None yet. Each run is kept, so that you can compare before and after an upgrade.</source>
        <translation>还没有。每次运行都会保存，便于比较升级前后的结果。</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>开始配置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Install cuDNN</source>
        <translation>安装 cuDNN(&amp;I)</translation>
    </message>
    <message>
        <source>Run &amp;benchmark</source>
        <translation>运行性能测试(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Verify without a GPU</source>
        <translation>无 GPU 验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>重新检查(&amp;C)</translation>
    </message>
    <message>
        <source>should work, once there is a GPU</source>
        <extracomment>Said of an environment, on a machine that offers no GPU.</extracomment>
        <translation>有 GPU 后应能运行</translation>
    </message>
    <message>
        <source>failed its test</source>
        <extracomment>These three are said of an environment that was tested for real.</extracomment>
        <translation>未通过测试</translation>
    </message>
    <message>
        <source>works on the GPU</source>
        <translation>可在 GPU 上运行</translation>
    </message>
    <message>
        <source>loads; the GPU was not tested</source>
        <translation>可以加载；未测试 GPU</translation>
    </message>
    <message>
        <source>It gets %1 from %2.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>它从 %2 得到 %1。</translation>
    </message>
    <message>
        <source>Jupyter kernels that start it: %1</source>
        <translation>启动它的 Jupyter 内核：%1</translation>
    </message>
    <message>
        <source>In environments</source>
        <translation>在各环境中</translation>
    </message>
    <message>
        <source>Each has its own</source>
        <translation>各自带有一份</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>None uses the GPU</source>
        <translation>均未使用 GPU</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>可能失败</translation>
    </message>
    <message>
        <source>Until that is repaired</source>
        <translation>直到修复为止</translation>
    </message>
    <message numerus="yes">
        <source>%n should work</source>
        <translation>
            <numerusform>%n 个应能运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed its test</source>
        <translation>未通过测试</translation>
    </message>
    <message>
        <source>A test failed</source>
        <translation>有测试未通过</translation>
    </message>
    <message>
        <source>cuDNN Setup has put no %1 of its own into %2.</source>
        <extracomment>%1 is such as &quot;cuDNN 9.20&quot;, and %2 an environment.</extracomment>
        <translation>cuDNN Setup 没有在 %2 中放入自己的 %1。</translation>
    </message>
    <message>
        <source>Its cuDNN is the package %1, which its manager removes.</source>
        <translation>它的 cuDNN 是软件包 %1，需由其包管理器移除。</translation>
    </message>
    <message>
        <source>%1 has no pip to install with, and uv was not found.</source>
        <translation>%1 没有可用于安装的 pip，也没有找到 uv。</translation>
    </message>
    <message>
        <source>Install pip, and try again.</source>
        <translation>请安装 pip 后重试。</translation>
    </message>
</context>
<context>
    <name>gui::Activity</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gui::BarChart</name>
    <message>
        <source>Chart of speeds. The table has the same figures.</source>
        <translation>速度图表。表格中有相同的数据。</translation>
    </message>
    <message>
        <source>%1 TFLOP/s: median %2 ms, spread %3%</source>
        <translation>%1 TFLOP/s：中位数 %2 ms，离散度 %3%</translation>
    </message>
    <message>
        <source>%1× FP32</source>
        <translation>FP32 的 %1 倍</translation>
    </message>
    <message>
        <source>%1% of peak</source>
        <translation>峰值的 %1%</translation>
    </message>
    <message>
        <source>Compared run: %1 TFLOP/s</source>
        <translation>对比结果：%1 TFLOP/s</translation>
    </message>
</context>
<context>
    <name>gui::BenchmarkPage</name>
    <message>
        <source>The GPU to test</source>
        <translation>要测试的 GPU</translation>
    </message>
    <message>
        <source>Your own layer</source>
        <translation>自定义层</translation>
    </message>
    <message>
        <source>Your own layer, such as c=64,h=56,k=128</source>
        <translation>自定义层，例如 c=64,h=56,k=128</translation>
    </message>
    <message>
        <source>Runs this layer in place of the usual ones. You may add n, w, r, s, stride, pad, groups and name.</source>
        <translation>运行此层而不是默认的各层。还可以添加 n、w、r、s、stride、pad、groups 和 name。</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>性能测试</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>&amp;Run benchmark</source>
        <translation>运行性能测试(&amp;R)</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Copy the result card</source>
        <translation>复制结果卡片</translation>
    </message>
    <message>
        <source>Whose cuDNN to test</source>
        <translation>要测试谁的 cuDNN</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The result card, as a picture…</source>
        <translation>结果卡片（图片）…</translation>
    </message>
    <message>
        <source>Every figure, as CSV…</source>
        <translation>全部数据（CSV）…</translation>
    </message>
    <message>
        <source>Every figure, as JSON…</source>
        <translation>全部数据（JSON）…</translation>
    </message>
    <message>
        <source>There is no GPU to measure.</source>
        <translation>没有可供测量的 GPU。</translation>
    </message>
    <message>
        <source>Without one, it can still be verified that every file loads, and that cuDNN can prepare its work.</source>
        <translation>即使没有 GPU，仍可验证每个文件都能加载，且 cuDNN 能准备其计算任务。</translation>
    </message>
    <message>
        <source>This machine&apos;s cuDNN</source>
        <translation>本机的 cuDNN</translation>
    </message>
    <message>
        <source>&amp;Verify without a GPU</source>
        <translation>无 GPU 验证(&amp;V)</translation>
    </message>
    <message>
        <source>Use the usual layers</source>
        <translation>使用常规的层</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>One layer only, which is quicker</source>
        <translation>只测一层，速度更快</translation>
    </message>
    <message>
        <source>An earlier result, which may no longer hold.</source>
        <translation>这是较早的结果，可能已不再适用。</translation>
    </message>
</context>
<context>
    <name>gui::CausesView</name>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Run and watch the program instead</source>
        <translation>改为运行并观察该程序</translation>
    </message>
    <message>
        <source>Not recognised: this text has no message that is known to concern cuDNN.</source>
        <translation>无法识别：这段文本中没有已知与 cuDNN 有关的消息。</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Tell the build where cuDNN is.</source>
        <translation>请告诉构建工具 cuDNN 的位置。</translation>
    </message>
    <message>
        <source>Nothing that was checked here explains this.</source>
        <translation>此处检查过的内容都无法解释该错误。</translation>
    </message>
    <message>
        <source>The program may have an environment of its own, or the log may come from another machine.</source>
        <translation>程序可能有自己的环境，或者日志来自另一台机器。</translation>
    </message>
    <message>
        <source>Other possible causes</source>
        <translation>其他可能的原因</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>关键的几行</translation>
    </message>
</context>
<context>
    <name>gui::ChangePage</name>
    <message>
        <source>Review the changes</source>
        <translation>审阅更改</translation>
    </message>
    <message>
        <source>Drawing up the plan</source>
        <translation>正在制定计划</translation>
    </message>
    <message>
        <source>Try as administrator</source>
        <translation>以管理员身份尝试</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>正在重新检查</translation>
    </message>
    <message>
        <source>Nothing was changed. This is the current plan.</source>
        <translation>未做任何更改。以下是最新的计划。</translation>
    </message>
    <message>
        <source>Only partly done</source>
        <translation>仅完成了一部分</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Replace the framework</source>
        <translation>替换框架(&amp;R)</translation>
    </message>
    <message>
        <source>Change the &amp;system&apos;s packages</source>
        <translation>更改系统软件包(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gui::DestinationPage</name>
    <message>
        <source>&amp;Just me</source>
        <translation>仅限我自己(&amp;J)</translation>
    </message>
    <message>
        <source>It goes into your home folder, and your new terminals are told where. No password is needed.</source>
        <translation>安装到您的主目录，新开的终端会自动找到它。不需要密码。</translation>
    </message>
    <message>
        <source>The environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>&amp;Toolkit</source>
        <translation>工具包(&amp;T)</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>选择项目或环境</translation>
    </message>
    <message>
        <source>Choose a folder for cuDNN</source>
        <translation>为 cuDNN 选择文件夹</translation>
    </message>
    <message>
        <source>&amp;Everyone</source>
        <translation>所有人(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;One environment</source>
        <translation>一个环境(&amp;O)</translation>
    </message>
    <message>
        <source>Only that Python environment or program gets it.</source>
        <translation>只有该 Python 环境或程序会得到它。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>A &amp;folder</source>
        <translation>一个文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Nothing else is changed, and the folder can be moved. That suits a cluster or an image.</source>
        <translation>不会更改其他任何内容，且文件夹可以移动。适合集群或镜像。</translation>
    </message>
    <message>
        <source>That takes a CUDA toolkit, and none was found.</source>
        <translation>这需要 CUDA 工具包，但未找到。</translation>
    </message>
    <message>
        <source>It goes into the toolkit, which has %1 now.</source>
        <translation>将安装到工具包中，其中现有 %1。</translation>
    </message>
    <message>
        <source>It goes into the toolkit, which has no cuDNN yet.</source>
        <translation>将安装到工具包中，其中还没有 cuDNN。</translation>
    </message>
    <message>
        <source>That takes the administrator&apos;s password.</source>
        <translation>这需要管理员密码。</translation>
    </message>
    <message>
        <source>For building your own CUDA code or a PyTorch extension. It needs no password.</source>
        <translation>用于构建您自己的 CUDA 代码或 PyTorch 扩展，无需密码。</translation>
    </message>
    <message>
        <source>A compiler goes only into folders of your own.</source>
        <translation>编译器只能装入您自己的文件夹。</translation>
    </message>
    <message>
        <source>Add a CUDA &amp;compiler (nvcc)</source>
        <translation>添加 CUDA 编译器 nvcc(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gui::FrameworkPage</name>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Install a framework</source>
        <translation>安装框架</translation>
    </message>
    <message>
        <source>&amp;Framework</source>
        <translation>框架(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>选择项目或环境</translation>
    </message>
    <message>
        <source>You get the newest build that suits the GPU and the driver.</source>
        <translation>你将得到适合该 GPU 和驱动的最新构建版本。</translation>
    </message>
    <message>
        <source>It goes into the project&apos;s environment. A folder that has none gets a new .venv.</source>
        <translation>它会装入项目的环境。没有环境的文件夹会得到一个新的 .venv。</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>每项更改都会先显示给你，并且可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Show the plan</source>
        <translation>显示计划(&amp;S)</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>正在 GPU 上测试</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
</context>
<context>
    <name>gui::GoalPage</name>
    <message>
        <source>What do you want to run?</source>
        <translation>您想运行什么？</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>每项更改都会先向您展示，并且可以撤销。</translation>
    </message>
    <message>
        <source>The build that suits your GPU, with its own cuDNN, in a Python environment.</source>
        <translation>适合您 GPU 的构建版本，自带 cuDNN，安装在 Python 环境中。</translation>
    </message>
    <message>
        <source>&amp;My own CUDA code</source>
        <translation>我自己的 CUDA 代码(&amp;M)</translation>
    </message>
    <message>
        <source>A CUDA compiler and cuDNN, in your home folder.</source>
        <translation>CUDA 编译器和 cuDNN，安装在您的主文件夹中。</translation>
    </message>
    <message>
        <source>cuDNN and its headers, for the compiler that you have.</source>
        <translation>cuDNN 及其头文件，供您现有的编译器使用。</translation>
    </message>
    <message>
        <source>&amp;Only cuDNN</source>
        <translation>只要 cuDNN(&amp;O)</translation>
    </message>
    <message>
        <source>For a program that is built already.</source>
        <translation>用于已经构建好的程序。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gui::Guide</name>
    <message>
        <source>Deep check</source>
        <translation>深度检查</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Run and watch it…</source>
        <translation>运行并观察…</translation>
    </message>
    <message>
        <source>Check the whole machine</source>
        <translation>检查整台机器</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Choose another release…</source>
        <translation>选择其他版本…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Switch…</source>
        <translation>切换…</translation>
    </message>
    <message>
        <source>Make the folder…</source>
        <translation>创建文件夹…</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Run benchmark</source>
        <translation>运行性能测试</translation>
    </message>
    <message>
        <source>Show what is installed</source>
        <translation>显示已安装的内容</translation>
    </message>
    <message>
        <source>Install just for me</source>
        <translation>仅为我安装</translation>
    </message>
    <message>
        <source>Choose a cuDNN archive</source>
        <translation>选择 cuDNN 压缩包</translation>
    </message>
    <message>
        <source>Choose a folder for cuDNN</source>
        <translation>为 cuDNN 选择文件夹</translation>
    </message>
    <message>
        <source>Choose a toolkit&apos;s folder…</source>
        <translation>选择工具包文件夹…</translation>
    </message>
    <message>
        <source>Show the toolkits</source>
        <translation>显示工具包</translation>
    </message>
    <message>
        <source>Choose an archive…</source>
        <translation>选择压缩包…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose the program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>Repair just for me</source>
        <translation>仅为我修复</translation>
    </message>
    <message>
        <source>Try as administrator</source>
        <translation>以管理员身份尝试</translation>
    </message>
    <message>
        <source>Replace the framework…</source>
        <translation>替换框架…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Download settings</source>
        <translation>下载设置</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Choose the folder of a CUDA toolkit</source>
        <translation>选择 CUDA 工具包的文件夹</translation>
    </message>
    <message>
        <source>Copy sudo command</source>
        <translation>复制 sudo 命令</translation>
    </message>
    <message>
        <source>Go ahead all the same…</source>
        <translation>仍然继续…</translation>
    </message>
    <message>
        <source>Give the shell longer…</source>
        <translation>给 shell 更多时间…</translation>
    </message>
    <message>
        <source>For another machine…</source>
        <translation>针对另一台机器…</translation>
    </message>
    <message>
        <source>Install a compiler…</source>
        <translation>安装编译器…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Verify without a GPU</source>
        <translation>不用 GPU 验证</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Copy it, to ask for help</source>
        <translation>复制以便求助</translation>
    </message>
</context>
<context>
    <name>gui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>cuDNN Setup has changed nothing on this machine.</source>
        <translation>cuDNN Setup 尚未对本机做任何更改。</translation>
    </message>
    <message>
        <source>Show older changes</source>
        <translation>显示更早的更改</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Free %1…</source>
        <translation>释放 %1…</translation>
    </message>
    <message>
        <source>What was wrong: %1</source>
        <translation>原先的问题：%1</translation>
    </message>
    <message>
        <source>Undo puts files back exactly, and stops if that would overwrite a later change.</source>
        <translation>撤销会精确还原文件；如果会覆盖之后的更改，则会停止。</translation>
    </message>
    <message>
        <source>Each install and repair will be listed here, with the files that it changed and a way to undo it.</source>
        <translation>每次安装和修复都会列在这里，附带更改过的文件和撤销方式。</translation>
    </message>
    <message>
        <source>See what this machine needs</source>
        <translation>查看本机需要什么</translation>
    </message>
</context>
<context>
    <name>gui::InstalledPage</name>
    <message>
        <source>from the package %1 (%2)</source>
        <extracomment>%1 is a package, and %2 its manager, such as pip.</extracomment>
        <translation>来自软件包 %1（%2）</translation>
    </message>
    <message>
        <source>installed by cuDNN Setup</source>
        <translation>由 cuDNN Setup 安装</translation>
    </message>
    <message>
        <source>copied in by hand</source>
        <translation>手动复制</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Install cuDNN…</source>
        <translation>安装 cuDNN…</translation>
    </message>
    <message>
        <source>Add a toolkit…</source>
        <translation>添加工具包…</translation>
    </message>
    <message>
        <source>For builds</source>
        <translation>用于构建</translation>
    </message>
    <message>
        <source>Copy the settings for a shell, CMake and Bazel</source>
        <translation>复制用于 shell、CMake 和 Bazel 的设置</translation>
    </message>
    <message>
        <source>Copy a modulefile</source>
        <translation>复制 modulefile</translation>
    </message>
    <message>
        <source>Make one folder of links for build scripts…</source>
        <translation>为构建脚本创建一个链接文件夹…</translation>
    </message>
    <message>
        <source>No copy was found.</source>
        <translation>未找到任何副本。</translation>
    </message>
    <message>
        <source>CUDA toolkits</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>None was found. Add yours if it is in an unusual place.</source>
        <translation>未找到。如果您的工具包位于不常见的位置，请添加它。</translation>
    </message>
    <message>
        <source>Backups and downloads</source>
        <translation>备份和下载</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <extracomment>%1 is an account, such as root.</extracomment>
        <translation>所有者为 %1</translation>
    </message>
    <message>
        <source>not the default</source>
        <translation>非默认</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>使用者：%1</translation>
    </message>
    <message>
        <source>%1, the default</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Make default…</source>
        <translation>设为默认…</translation>
    </message>
    <message>
        <source>Install cuDNN in it…</source>
        <translation>在其中安装 cuDNN…</translation>
    </message>
    <message>
        <source>nothing was found that uses it</source>
        <translation>未发现使用者</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>更新…</translation>
    </message>
    <message>
        <source>Uninstall…</source>
        <translation>卸载…</translation>
    </message>
    <message>
        <source>Undo it in History</source>
        <translation>在历史记录中撤销</translation>
    </message>
    <message>
        <source>Copy the command that removes it</source>
        <translation>复制移除命令</translation>
    </message>
    <message>
        <source>Copy build flags</source>
        <translation>复制编译选项</translation>
    </message>
    <message>
        <source>Backups take %1, and downloads %2</source>
        <translation>备份占用 %1，下载占用 %2</translation>
    </message>
    <message>
        <source>They make Undo and repairs without a network possible. Downloads are kept in %1.</source>
        <translation>有了它们才能撤销，并在没有网络时修复。下载文件保存在 %1。</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Delete only the downloads…</source>
        <translation>仅删除下载文件…</translation>
    </message>
    <message>
        <source>Move the downloads…</source>
        <translation>移动下载文件…</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>The settings are on the clipboard.</source>
        <translation>设置已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Keep downloads in</source>
        <translation>下载的保存位置</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>正在移动</translation>
    </message>
    <message>
        <source>The downloads were moved.</source>
        <translation>下载已移动。</translation>
    </message>
</context>
<context>
    <name>gui::MainWindow</name>
    <message>
        <source>That will be opened when this change is done.</source>
        <translation>此更改完成后将打开它。</translation>
    </message>
    <message>
        <source>That is not a file on this machine.</source>
        <translation>这不是本机上的文件。</translation>
    </message>
    <message>
        <source>Save it here first, and drop the saved file.</source>
        <translation>请先将其保存到本机，再拖入保存的文件。</translation>
    </message>
    <message>
        <source>A change is under way.</source>
        <translation>正在进行更改。</translation>
    </message>
    <message>
        <source>If you stop it, what it has done so far is put back. A change that is too far along is finished first.</source>
        <translation>如果停止，已完成的部分将被还原。已无法中止的更改会先完成。</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>继续等待</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
</context>
<context>
    <name>gui::ProgramsPage</name>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Choose a program, a script or a log</source>
        <translation>选择程序、脚本或日志</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Install a framework…</source>
        <translation>安装框架…</translation>
    </message>
    <message>
        <source>Copy a bug report</source>
        <translation>复制问题报告</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>另选…</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>选择项目或环境</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>报告已复制到剪贴板。</translation>
    </message>
    <message>
        <source>User and host names were removed. Read it before you post it.</source>
        <translation>用户名和主机名已删除。发布前请先阅读一遍。</translation>
    </message>
    <message>
        <source>Type a command first, or paste an error.</source>
        <translation>请先输入命令，或粘贴错误信息。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running it. You may stop it once it has loaded its libraries</source>
        <translation>正在运行。加载完库之后即可将其停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>What it printed may name the cause.</source>
        <translation>它的输出可能指出了原因。</translation>
    </message>
    <message>
        <source>Explain it</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>No environment with PyTorch, JAX or another framework was found.</source>
        <translation>没有找到装有 PyTorch、JAX 或其他框架的环境。</translation>
    </message>
    <message>
        <source>If yours is in an unusual place, choose its project. Nothing in it is run.</source>
        <translation>如果您的环境位置特殊，请选择它所在的项目。其中的任何内容都不会被运行。</translation>
    </message>
    <message>
        <source>Found on this machine</source>
        <translation>在本机上找到的</translation>
    </message>
    <message>
        <source>Each answer is a prediction, made without running anything, until a test has confirmed it.</source>
        <translation>在测试确认之前，每个结论都只是未运行任何程序得出的预测。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Show its libraries</source>
        <translation>显示其库</translation>
    </message>
    <message>
        <source>Take off this list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>What the command prints</source>
        <translation>命令的输出</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>配置一个…</translation>
    </message>
</context>
<context>
    <name>gui::QuestionBox</name>
    <message>
        <source>Type the command that fails, paste its error, or drop a project, a notebook, a program or a log.</source>
        <translation>输入失败的命令、粘贴它的错误信息，或拖入项目、笔记本、程序或日志。</translation>
    </message>
    <message>
        <source>Choose the folder to run it in</source>
        <translation>选择运行命令的文件夹</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>%1 is the folder in which a command is run.</extracomment>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>&amp;Explain it</source>
        <translation>解释(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Check it</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run and watch</source>
        <translation>运行并观察(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gui::ReleasePage</name>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Choose a cuDNN archive</source>
        <translation>选择 cuDNN 压缩包</translation>
    </message>
    <message>
        <source>Choose an unpacked cuDNN</source>
        <translation>选择已解压的 cuDNN</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>&amp;Download it</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>%1, without a toolkit</source>
        <translation>%1（无工具包）</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>用于(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a toolkit&apos;s folder…</source>
        <translation>选择工具包文件夹…</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found. cuDNN can be installed without one.</source>
        <translation>未找到 CUDA 工具包。没有工具包也可以安装 cuDNN。</translation>
    </message>
    <message>
        <source>Choose the CUDA that your program was built for.</source>
        <translation>请选择您的程序构建时所用的 CUDA。</translation>
    </message>
    <message>
        <source>Use a file that you have, or drop it on this window</source>
        <translation>使用已有的文件，或将其拖到本窗口</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>The SHA-256 that your file should have</source>
        <translation>您的文件应有的 SHA-256</translation>
    </message>
    <message>
        <source>Only download it, for a machine without a network:</source>
        <translation>仅下载，供没有网络的机器使用：</translation>
    </message>
    <message>
        <source>For one without a CUDA toolkit…</source>
        <translation>该机器没有 CUDA 工具包…</translation>
    </message>
    <message>
        <source>For one with a CUDA toolkit…</source>
        <translation>该机器有 CUDA 工具包…</translation>
    </message>
    <message>
        <source>Choose a folder for the download</source>
        <translation>选择下载到的文件夹</translation>
    </message>
    <message>
        <source>Download settings</source>
        <translation>下载设置</translation>
    </message>
    <message>
        <source>downloaded already</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>Looking for releases…</source>
        <translation>正在查找版本…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The server cannot be reached. Fetch the file with a browser, here or on another machine.</source>
        <translation>无法连接服务器。请在本机或其他机器上用浏览器获取该文件。</translation>
    </message>
    <message>
        <source>It is picked up as soon as it is in %1.</source>
        <translation>文件一出现在 %1 中就会被自动选用。</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>出了什么问题</translation>
    </message>
    <message>
        <source>Install the static libraries too</source>
        <translation>同时安装静态库</translation>
    </message>
    <message>
        <source>Keep no backup of the files that it replaces</source>
        <translation>不保留被替换文件的备份</translation>
    </message>
    <message>
        <source>Without a toolkit it needs two more files, whose links follow later.</source>
        <translation>没有工具包时还需要另外两个文件，其链接稍后给出。</translation>
    </message>
</context>
<context>
    <name>gui::RepairPage</name>
    <message>
        <source>Left as it is</source>
        <translation>保持不变的问题</translation>
    </message>
    <message>
        <source>This needs the files of cuDNN %1.</source>
        <translation>这需要 cuDNN %1 的文件。</translation>
    </message>
    <message>
        <source>This needs a cuDNN for CUDA %1.</source>
        <translation>这需要适用于 CUDA %1 的 cuDNN。</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>正在修复</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Partly repaired</source>
        <translation>已部分修复</translation>
    </message>
    <message>
        <source>Review the repair</source>
        <translation>审阅修复计划</translation>
    </message>
    <message>
        <source>&amp;Repair now</source>
        <translation>立即修复(&amp;R)</translation>
    </message>
    <message>
        <source>Repair just for me</source>
        <translation>仅为我修复</translation>
    </message>
    <message>
        <source>Looking for the files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>It is picked up as soon as it is in %1.</source>
        <translation>文件一出现在 %1 中就会被自动选用。</translation>
    </message>
    <message>
        <source>%1 can be downloaded. You will then see the whole plan, before anything is changed.</source>
        <translation>可以下载 %1。之后，在进行任何更改之前，您会看到完整的计划。</translation>
    </message>
    <message>
        <source>&amp;Download the files</source>
        <translation>下载文件(&amp;D)</translation>
    </message>
    <message>
        <source>The server cannot be reached. Fetch the file with a browser, here or on another machine.</source>
        <translation>无法连接服务器。请在本机或其他机器上用浏览器获取该文件。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Repair only the rest</source>
        <translation>仅修复其余问题</translation>
    </message>
    <message>
        <source>The files come from %1.</source>
        <translation>文件来自 %1。</translation>
    </message>
    <message>
        <source>What this fixes</source>
        <translation>将修复的问题</translation>
    </message>
    <message>
        <source>Choose another release…</source>
        <translation>选择其他版本…</translation>
    </message>
    <message>
        <source>The rest can be repaired without replacing the framework.</source>
        <translation>不替换框架也可以修复其余问题。</translation>
    </message>
    <message>
        <source>The rest can be repaired without changing the system&apos;s packages.</source>
        <translation>其余问题无需更改系统软件包即可修复。</translation>
    </message>
    <message>
        <source>Ready for the restart</source>
        <translation>可以重启了</translation>
    </message>
    <message>
        <source>&amp;Repair the rest</source>
        <translation>修复其余问题(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gui::RunView</name>
    <message>
        <source>The pass that the chart shows</source>
        <translation>图表显示的计算方向</translation>
    </message>
    <message>
        <source>Table of speeds</source>
        <translation>速度表</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>%1 under load: %2</source>
        <translation>%1 负载状态：%2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>The files that were tested</source>
        <translation>已测试的文件</translation>
    </message>
</context>
<context>
    <name>gui::Session</name>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>%1 failed its test.</source>
        <translation>%1 未通过测试。</translation>
    </message>
</context>
<context>
    <name>gui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;On</source>
        <translation>开启(&amp;O)</translation>
    </message>
    <message>
        <source>Check at each login</source>
        <translation>每次登录时检查</translation>
    </message>
    <message>
        <source>If an upgrade has broken a cuDNN that worked, one notification says what changed. Nothing stays running.</source>
        <translation>如果升级破坏了原本正常的 cuDNN，会有一条通知说明变化。不会有程序常驻后台。</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>German and Chinese were translated by a language model.</source>
        <translation>德文和中文由语言模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>cuDNN Setup is in your menu.</source>
        <translation>cuDNN Setup 已添加到您的菜单。</translation>
    </message>
    <message>
        <source>Add to my menu</source>
        <translation>添加到我的菜单</translation>
    </message>
    <message>
        <source>Keeps a copy of this program in your home folder.</source>
        <translation>在您的主目录中保留本程序的一份副本。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Package &amp;index</source>
        <translation>软件包索引(&amp;I)</translation>
    </message>
    <message>
        <source>That of pip or uv, or else NVIDIA&apos;s</source>
        <translation>pip 或 uv 的索引，否则为 NVIDIA 的索引</translation>
    </message>
    <message>
        <source>Mi&amp;rror</source>
        <translation>镜像(&amp;R)</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s own server</source>
        <translation>NVIDIA 官方服务器</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saved. The command line uses these too.</source>
        <translation>已保存。命令行也会使用这些设置。</translation>
    </message>
    <message>
        <source>Where downloads come from</source>
        <translation>下载来源</translation>
    </message>
    <message>
        <source>A Python package index has the smallest downloads. A mirror is a copy of NVIDIA&apos;s redist folder.</source>
        <translation>Python 软件包索引的下载量最小。镜像是 NVIDIA redist 文件夹的副本。</translation>
    </message>
    <message>
        <source>Time for your shell to start</source>
        <translation>shell 的启动时限</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>秒</translation>
    </message>
    <message>
        <source>A check starts it to learn what a terminal sets. On a cluster that can take long.</source>
        <translation>检查时会启动它，以了解终端的设置。在集群上这可能很慢。</translation>
    </message>
    <message>
        <source>Py&amp;Torch&apos;s indexes</source>
        <translation>PyTorch 的索引(&amp;T)</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own server</source>
        <translation>PyTorch 自己的服务器</translation>
    </message>
</context>
<context>
    <name>gui::Sidebar</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>性能测试</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Version %1. Not made or endorsed by NVIDIA.</source>
        <translation>版本 %1。非 NVIDIA 出品，也未获其认可。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>gui::StatusPage</name>
    <message>
        <source>&amp;Check again</source>
        <translation>重新检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Deep check</source>
        <translation>深度检查(&amp;D)</translation>
    </message>
    <message>
        <source>Nothing is changed by looking.</source>
        <translation>检查不会更改任何内容。</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>每项更改都会先向您展示，并且可以撤销。</translation>
    </message>
    <message>
        <source>Repair shows its plan first, and can be undone.</source>
        <translation>修复会先展示计划，并且可以撤销。</translation>
    </message>
    <message>
        <source>What to do is below.</source>
        <translation>处理方法见下文。</translation>
    </message>
    <message>
        <source>Every part was loaded just now. The benchmark tests it on the GPU.</source>
        <translation>刚才已加载所有组件。性能测试会在 GPU 上验证。</translation>
    </message>
    <message>
        <source>Every part was loaded just now.</source>
        <translation>刚才已加载所有组件。</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Install &amp;another release…</source>
        <translation>安装其他版本(&amp;A)…</translation>
    </message>
    <message>
        <source>Check the &amp;whole machine</source>
        <translation>检查整台机器(&amp;W)</translation>
    </message>
    <message>
        <source>Also reads every file, to find any that has been altered.</source>
        <translation>还会读取每个文件，以找出被改动的文件。</translation>
    </message>
    <message>
        <source>The toolkit to view. That changes nothing.</source>
        <translation>要查看的工具包。这不会更改任何内容。</translation>
    </message>
    <message>
        <source>It has been tested on the GPU, and has not changed since.</source>
        <translation>已在 GPU 上测试过，此后没有变化。</translation>
    </message>
    <message>
        <source>That is what it did when it was run.</source>
        <translation>这是它运行时的实际情况。</translation>
    </message>
    <message>
        <source>That is a prediction, made without running it.</source>
        <translation>这是未运行它而作出的预测。</translation>
    </message>
    <message>
        <source>Where programs look for cuDNN</source>
        <translation>程序在哪里查找 cuDNN</translation>
    </message>
    <message>
        <source>View %1 (%2)</source>
        <extracomment>A choice that changes nothing. %1 is a toolkit such as &quot;CUDA 13.0&quot;, and %2 its folder&apos;s name.</extracomment>
        <translation>查看 %1（%2）</translation>
    </message>
    <message>
        <source>Stop viewing</source>
        <translation>停止查看</translation>
    </message>
    <message>
        <source>You are only viewing %1.</source>
        <translation>您只是在查看 %1。</translation>
    </message>
    <message>
        <source>Your programs go on using %1 until you switch.</source>
        <translation>在您切换之前，程序仍会使用 %1。</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>再次测试</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Repair only this…</source>
        <translation>仅修复此项…</translation>
    </message>
    <message>
        <source>Repairs and installs choose for that machine too.</source>
        <translation>修复和安装也会针对那台机器进行选择。</translation>
    </message>
    <message>
        <source>Back to this machine</source>
        <translation>回到本机</translation>
    </message>
    <message>
        <source>Repair shows its plan first, and what of it can be undone.</source>
        <translation>修复会先显示计划，以及其中哪些可以撤销。</translation>
    </message>
    <message>
        <source>It is on the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Say what you want to run, and you get the plan for all that it needs.</source>
        <translation>说出您想运行什么，就会得到它所需一切的计划。</translation>
    </message>
    <message>
        <source>The Programs page shows what each of them gets.</source>
        <translation>“程序”页面会显示它们各自得到什么。</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translation>您的程序</translation>
    </message>
    <message>
        <source>No environment with PyTorch, JAX or another framework was found.</source>
        <translation>没有找到装有 PyTorch、JAX 或其他框架的环境。</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>配置一个…</translation>
    </message>
    <message>
        <source>Check a program of mine…</source>
        <translation>检查我的程序…</translation>
    </message>
    <message>
        <source>Nothing that uses the GPU is installed yet.</source>
        <translation>尚未安装任何使用 GPU 的软件。</translation>
    </message>
    <message>
        <source>PyTorch, JAX and TensorFlow bring their own cuDNN, and need no CUDA toolkit and no password.</source>
        <translation>PyTorch、JAX 和 TensorFlow 自带 cuDNN，不需要 CUDA 工具包，也不需要密码。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found. For your own CUDA code, you get a compiler too.</source>
        <translation>没有找到 CUDA 工具包。若要运行自己的 CUDA 代码，还会为您安装编译器。</translation>
    </message>
    <message>
        <source>For your own CUDA code, cuDNN goes into your CUDA toolkit.</source>
        <translation>若要运行自己的 CUDA 代码，cuDNN 会装入您的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Choose what to run…</source>
        <translation>选择要运行的内容…</translation>
    </message>
    <message>
        <source>I have a toolkit…</source>
        <translation>我已有工具包…</translation>
    </message>
</context>
<context>
    <name>gui::Task</name>
    <message>
        <source>NVIDIA&apos;s licence</source>
        <translation>NVIDIA 许可协议</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Drawing up the plan</source>
        <translation>正在制定计划</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Recovering the interrupted change</source>
        <translation>正在恢复中断的更改</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载内容</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Accept the licence and download</source>
        <translation>接受许可协议并下载</translation>
    </message>
    <message>
        <source>This desktop seems to have no way to ask for the administrator&apos;s password.</source>
        <translation>此桌面似乎无法询问管理员密码。</translation>
    </message>
    <message>
        <source>Your account does not seem to be an administrator&apos;s.</source>
        <translation>您的账户似乎不是管理员账户。</translation>
    </message>
    <message>
        <source>What the package manager says</source>
        <translation>软件包管理器的输出</translation>
    </message>
    <message>
        <source>To make this change for everyone, paste the command into a terminal, or send it to your administrator.</source>
        <translation>要为所有人进行此更改，请将命令粘贴到终端中，或发给管理员。</translation>
    </message>
    <message>
        <source>I &amp;accept NVIDIA&apos;s licence</source>
        <translation>我接受 NVIDIA 的许可协议(&amp;A)</translation>
    </message>
</context>
<context>
    <name>gui::Watch</name>
    <message>
        <source>cuDNN has stopped working</source>
        <translation>cuDNN 已无法工作</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>gui::Wizard</name>
    <message>
        <source>Release</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Which cuDNN?</source>
        <translation>安装哪个 cuDNN？</translation>
    </message>
    <message>
        <source>Review the changes</source>
        <translation>审阅更改</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>正在安装 %1</translation>
    </message>
    <message>
        <source>%1 is installed</source>
        <translation>%1 已安装</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>%1 is in place, but does not work yet</source>
        <translation>%1 已就位，但还不能工作</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>Nothing was changed. This is the current plan.</source>
        <translation>未做任何更改。以下是最新的计划。</translation>
    </message>
    <message>
        <source>Who will use it?</source>
        <translation>供谁使用？</translation>
    </message>
    <message>
        <source>Install just for me</source>
        <translation>仅为我安装</translation>
    </message>
    <message>
        <source>Only partly done</source>
        <translation>仅完成了一部分</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>下一步做什么</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
</context>
</TS>

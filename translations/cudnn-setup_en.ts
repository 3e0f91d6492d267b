<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n name(s) in %1</source>
        <translation>
            <numerusform>%n name in %1</numerusform>
            <numerusform>%n names in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n file(s) (%1) in %2</source>
        <extracomment>%1 is their size, and %2 a folder.</extracomment>
        <translation>
            <numerusform>Put %n file (%1) in %2</numerusform>
            <numerusform>Put %n files (%1) in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n link(s) in %1</source>
        <translation>
            <numerusform>Make %n link in %1</numerusform>
            <numerusform>Make %n links in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n old file(s) from %1 into the backup</source>
        <translation>
            <numerusform>Move %n old file from %1 into the backup</numerusform>
            <numerusform>Move %n old files from %1 into the backup</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s).</source>
        <translation>
            <numerusform>Repair %n problem.</numerusform>
            <numerusform>Repair %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) may fail after this change, since cuDNN opens its parts on first use. Waiting is safer.</source>
        <translation>
            <numerusform>%n running job may fail after this change, since cuDNN opens its parts on first use. It is safer to wait until it ends.</numerusform>
            <numerusform>%n running jobs may fail after this change, since cuDNN opens its parts on first use. It is safer to wait until they end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n package(s) in %1.</source>
        <translation>
            <numerusform>Change %n package in %1.</numerusform>
            <numerusform>Change %n packages in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more release(s) would not work here. Add --all to see why.</source>
        <translation>
            <numerusform>%n more release would not work here. Add --all to see why.</numerusform>
            <numerusform>%n more releases would not work here. Add --all to see why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write %n small file(s): settings for shells and builds, or licences</source>
        <translation>
            <numerusform>Write %n small file: settings for shells and builds, or a licence</numerusform>
            <numerusform>Write %n small files: settings for shells and builds, or licences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n old file(s) from %1</source>
        <translation>
            <numerusform>Delete %n old file from %1</numerusform>
            <numerusform>Delete %n old files from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n will fail</source>
        <translation>
            <numerusform>%n will fail</numerusform>
            <numerusform>%n will fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✓ correct to %n digit(s)</source>
        <extracomment>The GPU&apos;s result agrees with the CPU&apos;s in that many digits.</extracomment>
        <translation>
            <numerusform>✓ correct to %n digit</numerusform>
            <numerusform>✓ correct to %n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s)</source>
        <translation>
            <numerusform>Fixed %n problem</numerusform>
            <numerusform>Fixed %n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Correct the permissions of %n file(s) or folder(s) in %1</source>
        <translation>
            <numerusform>Correct the permissions of %n file or folder in %1</numerusform>
            <numerusform>Correct the permissions of %n files or folders in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other cause(s) would fit, but were not found here. --verbose lists them.</source>
        <translation>
            <numerusform>%n other cause would fit, but was not found here. --verbose lists it.</numerusform>
            <numerusform>%n other causes would fit, but were not found here. --verbose lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair of %n problem(s)</source>
        <translation>
            <numerusform>Repair of %n problem</numerusform>
            <numerusform>Repair of %n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 finish setting up %n package(s)</source>
        <translation>
            <numerusform>Have %1 finish setting up %n package</numerusform>
            <numerusform>Have %1 finish setting up %n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 download %2, and change %n package(s)</source>
        <translation>
            <numerusform>Have %1 download %2, and change %n package</numerusform>
            <numerusform>Have %1 download %2, and change %n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 change %n package(s)</source>
        <translation>
            <numerusform>Have %1 change %n package</numerusform>
            <numerusform>Have %1 change %n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) use the GPU, and may fail during this change. Waiting is safer.</source>
        <translation>
            <numerusform>%n running job uses the GPU, and may fail during this change. Waiting is safer.</numerusform>
            <numerusform>%n running jobs use the GPU, and may fail during this change. Waiting is safer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s) through %1.</source>
        <translation>
            <numerusform>Repair %n problem through %1.</numerusform>
            <numerusform>Repair %n problems through %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n should work</source>
        <translation>
            <numerusform>%n should work</numerusform>
            <numerusform>%n should work</numerusform>
        </translation>
    </message>
</context>
</TS>

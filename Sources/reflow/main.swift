#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

// A limit on the size of files is then an error that a write reports, and no longer the end of the process.
signal(SIGXFSZ, SIG_IGN)
exit(Launcher(arguments: Array(CommandLine.arguments.dropFirst())).run())

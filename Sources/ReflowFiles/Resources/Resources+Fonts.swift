extension Resources {
    private static let fontExtensions: Set<String> = ["ttf", "otf", "ttc", "otc"]

    /// The contents of each font file in the project.
    package var fontFiles: [[UInt8]] {
        filePaths.filter { Self.fontExtensions.contains(Path.fileExtension(of: $0)) }.compactMap {
            bundledFile(Path.name(of: $0))
        }
    }
}

/// What a module's `#if` conditions depend on.
package struct BuildSettings: Sendable, Hashable {
    package var platform: BuildPlatform = .iOS
    package var flags: Set<String> = ["DEBUG"]
    /// False when some of the settings could not be read.
    package var knowsAllFlags: Bool = true
    /// The upcoming and experimental features that are turned on.
    package var features: Set<String> = []
    /// Such as `5` or `6.0`.
    package var languageMode: String = "6"
    /// What can be imported besides the SDK.
    package var modules: Set<String> = []
    /// False without a manifest, or when a dependency's source is absent, since that may hold modules of any name.
    package var knowsAllModules: Bool = false

    package init() {}
}

/// A system that a module can be built for, spelled as in `os(…)`.
package enum BuildPlatform: String, Sendable, CaseIterable {
    case iOS, macOS, visionOS, tvOS, watchOS
}

/// A system that a module can be built for, spelled as in `os(…)`.
package enum BuildPlatform: String, Sendable, CaseIterable {
    case iOS, macOS, visionOS, tvOS, watchOS
}

/// Something that can fill the window.
package struct Root: Sendable, Equatable {
    package enum Kind: Sendable, Equatable {
        /// A `#Preview` or a `PreviewProvider`.
        case preview
        case app
        case view
        /// The bare view expressions at the top level of a file.
        case topLevel
        /// An expression typed after `view`; the name is its text.
        case expression
    }

    /// Unique within the project.
    package let name: String
    package let kind: Kind
    package let location: Location
    let origin: RootOrigin
    /// The platform that its target is for, if reflow does not model that one.
    package var otherPlatform: String?

    /// Whether it is a view type that gets sample values for its arguments.
    package var needsArguments: Bool { origin.sampledType != nil }

    package var isWidget: Bool { if case .widget = origin { true } else { false } }

    package var isProvider: Bool { if case .provider = origin { true } else { false } }

    package static func == (left: Root, right: Root) -> Bool {
        left.name == right.name && left.kind == right.kind
    }
}

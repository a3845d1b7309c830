/// Something that reflow guessed or left out.
package struct Warning: Sendable, Hashable {
    package enum Kind: Sendable {
        /// A view that became a placeholder.
        case placeholder
        case unknownModifier
        case unknownValue
        /// A font, image or control whose size is a guess.
        case guessedSize
        case sampleValue
        /// A file that was left out of the project.
        case skippedFile
        /// A value that SwiftUI would refuse too.
        case invalidValue
        case limit
    }

    package var kind: Kind
    package var location: Location
    package var message: String
    /// What to do about it.
    package var advice: String
    /// The view or modifier that a stand-in could declare.
    var missing: String?
    /// False for an unknown value that reached no size, text or branch, such as a logger. It does not tell warnings apart.
    package var isReliedOn: Bool = true

    package init(_ kind: Kind, _ message: String, at location: Location, advice: String = "") {
        self.kind = kind
        self.location = location
        self.message = message
        self.advice = advice
    }

    package static func == (left: Warning, right: Warning) -> Bool {
        left.kind == right.kind && left.location == right.location && left.message == right.message
            && left.advice == right.advice
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(location)
        hasher.combine(message)
    }
}

/// A name with its hash worked out once, so that comparing and looking up cost one machine word.
package struct Symbol: Sendable, Hashable, ExpressibleByStringLiteral, CustomStringConvertible {
    package let text: String
    package let key: UInt64

    package init(_ text: String) {
        self.text = text
        self.key = StableHash.of(text)
    }

    /// A key that stands for no name.
    init(key: UInt64) {
        self.text = ""
        self.key = key
    }

    package init(stringLiteral text: String) { self.init(text) }

    package var description: String { text }

    package static func == (left: Symbol, right: Symbol) -> Bool { left.key == right.key }

    package func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

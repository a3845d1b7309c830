import SwiftSyntax

/// Who may use a declaration. `private` counts as `fileprivate`, and `open` as `public`.
enum Access: Comparable, Sendable {
    case file, module, package, everyone

    /// What the modifiers say, if anything. `private(set)` says nothing about reading.
    init?(_ modifiers: DeclModifierListSyntax) {
        let levels: [String: Access] = [
            "private": .file, "fileprivate": .file, "internal": .module, "package": .package, "public": .everyone,
            "open": .everyone,
        ]
        guard let level = modifiers.lazy.compactMap({ $0.detail == nil ? levels[$0.name.text] : nil }).first else {
            return nil
        }
        self = level
    }

    var isPrivate: Bool { self == .file }
}

import ReflowInterpreter
import ReflowLayout

/// A trait: the text of a `badge`.
struct Badge: Sendable {
    let text: Value
}

/// A trait: `listRowBackground`.
struct RowBackground: Sendable {
    let views: [Element]
}

/// A trait: `listRowInsets`.
struct RowInsets: Sendable {
    let edges: Edges
    let insets: Insets
}

/// A trait: `listRowSeparator`.
struct RowSeparator: Sendable {
    let isHidden: Bool
}

/// A trait: `listSectionMargins`.
struct SectionMargins: Sendable {
    let edges: Edges
    let insets: Insets
}

/// A trait: `listSectionSpacing` on one section.
struct SectionSpacing: Sendable {
    let length: Double
}

/// A trait: which section a view belongs to, and as what.
struct SectionPart: Sendable {
    enum Role: Sendable {
        case header, row, footer
    }

    let section: Identity
    let role: Role
}

/// A signal: the selection of a list, which a split view follows.
struct ListSelection: Sendable {
    let binding: BindingValue
}

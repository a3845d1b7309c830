/// A trait: which section a view belongs to, and as what.
struct SectionPart: Sendable {
    enum Role: Sendable {
        case header, row, footer
    }

    let section: Identity
    let role: Role
}

/// A trait: the menu that a command belongs to.
struct MenuName: Sendable {
    let name: String
}

/// A signal: the selection of a list, which a split view follows.
struct ListSelection: Sendable {
    let binding: BindingValue
}

/// A hook in a layout tree, with the elements of its children.
struct HookSite: Sendable {
    let hook: LayoutHook
    let children: [Element]
}

import ReflowLayout

/// The subviews of a custom layout whose method is running.
struct LayoutCall {
    let subviews: [LayoutSubview]
    let elements: [Element]
}

extension Snapshot {
    private static let measuringModifiers: Set<String> = [
        "onGeometryChange", "onPreferenceChange", "onScrollGeometryChange",
    ]
    private static let windowKeys: Set<String> = [
        "horizontalSizeClass", "verticalSizeClass", "dynamicTypeSize", "sizeCategory", "displayScale",
        "layoutDirection",
    ]

    /// Whether source takes part in the layout itself, as a custom layout does.
    package var hasHooks: Bool { !outline.hooks.isEmpty }

    /// Whether the two are made of the same views, from the same places in the source.
    package func hasSameViews(as other: Snapshot) -> Bool {
        outline.tree == other.outline.tree && warnings == other.warnings
            && views.elementsEqual(other.views) {
                $0.position == $1.position && $0.isHidden == $1.isHidden && $0.tapNode == $1.tapNode
            }
    }

    /// Whether one of the actions that wrote state could know about the window.
    ///
    /// It can by measuring, by the environment that its view reads, or by running for only one variant.
    var recordsEnvironment: Bool {
        writes.contains { write in
            guard views.indices.contains(write.view), !Self.measuringModifiers.contains(write.modifier) else {
                return true
            }
            for index in sequence(first: write.view, next: { self.views[$0].parent }).dropFirst() {
                switch outline.tree[views[index].node] {
                case .geometryReader, .viewThatFits: return true
                default: break
                }
                if let body = views[index].body {
                    return body.environmentReads.contains(where: Self.windowKeys.contains)
                }
            }
            return outline.rootBody.environmentReads.contains(where: Self.windowKeys.contains)
        }
    }
}

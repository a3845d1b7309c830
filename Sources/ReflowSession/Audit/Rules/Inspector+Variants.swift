import ReflowLayout
import ReflowViews

extension NamedSnapshot {
    /// Each `ViewThatFits` on show that has a variant between its first and its last.
    var choosers: [Int] {
        views.indices.filter { index in
            guard case .variant = arrangement(of: index), !views[index].isImplicit else { return false }
            return snapshot.outline.tree.children(of: views[index].node).count > 2
        }
    }
}

extension Inspector {
    /// Variants that can fit only where an earlier one fits too. The last is shown when none does, so it never counts.
    func shadowedVariants() throws -> [Symptom] {
        try shown.choosers.compactMap { index in
            let node = shown.views[index].node
            guard case .viewThatFits(let axes, let variants, _) = try negotiation(of: node) else { return nil }
            // The length along a scroll view, or down a list, is not limited, and so decides nothing.
            let deciding = Axis.allCases.filter { axes.includes($0) && engine.proposal(of: node)[$0] != nil }
            for (place, variant) in variants.enumerated().dropLast() where !deciding.isEmpty {
                let earlier = variants[..<place].firstIndex { rival in
                    deciding.allSatisfy { rival.idealSize[$0] <= variant.idealSize[$0] }
                }
                guard let earlier else { continue }
                return Symptom(
                    index: index, detail: .unusedVariant(place, shadowedBy: earlier), amount: 1,
                    excuse: shown.isEstimated(index) ? .guess : nil)
            }
            return nil
        }
    }
}

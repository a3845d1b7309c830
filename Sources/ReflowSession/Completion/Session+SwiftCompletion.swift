import ReflowViews

extension Session {
    /// For the Swift name that the line ends in: a modifier after a dot, a property wrapper after `@`, or a view.
    package func swiftCompletions(for line: String) -> Completion {
        let typed = String(line.reversed().prefix { $0.isLetter || $0.isNumber || $0 == "_" }.reversed())
        let known = Vocabulary.swiftUI
        let names: [String] =
            switch line.dropLast(typed.count).last {
            case ".": known.modifierNames + known.inertModifierNames
            case "@": known.wrapperNames
            default: typed.isEmpty ? [] : known.viewNames + project.typeNames + LayoutRule.all.flatMap(\.names)
            }
        let matches = names.filter { $0.hasPrefix(typed) }
        return Completion(start: line.count - typed.count, candidates: matches.distinct.sorted(), isSwift: true)
    }
}

package struct Tuple: Sendable {
    package var elements: [Value]
    /// One for each element, or empty when none has a label.
    package var labels: [Symbol?]

    package init(_ elements: [Value], labels: [Symbol?] = []) {
        self.elements = elements
        self.labels = labels
    }

    func index(of name: Symbol) -> Int? {
        if let index = labels.firstIndex(of: name), index < elements.count { return index }
        guard let index = Int(name.text), elements.indices.contains(index) else { return nil }
        return index
    }
}

extension Value {
    /// The two elements of a tuple.
    package var pair: (Value, Value)? {
        guard case .tuple(let tuple) = unwrapped, tuple.elements.count == 2 else { return nil }
        return (tuple.elements[0], tuple.elements[1])
    }
}

import ReflowInterpreter

extension Library {
    /// `runs[\.link]`: each stretch over which some attributes stay the same, as their values and then its range.
    mutating func addRunSlices() {
        extend("Array") { type in
            type.subscripting("subscript(_ keyPaths: KeyPath...)", cost: .linear) { call in
                let names: [String] = try call.rest().map { argument in
                    guard case .keyPath(let path) = argument.value, case .member(let name) = path.steps.last else {
                        throw Call.Mismatch()
                    }
                    return name.text
                }
                var stretches: [(values: [Value], range: ValueRange)] = []
                for element in try call.elements() {
                    guard let run: Attributes = element.native(), case .range(let range) = run.range else {
                        throw Call.Mismatch()
                    }
                    let values: [Value] = names.map { .optional(run.values[$0]) }
                    if let last = stretches.last, Value.array(last.values).isSame(as: .array(values)) {
                        stretches[stretches.count - 1].range = ValueRange(
                            lower: last.range.lower, upper: range.upper, isClosed: false)
                    } else {
                        stretches.append((values, range))
                    }
                }
                return .array(stretches.map { .tuple(Tuple($0.values + [.range($0.range)])) })
            }
        }
    }
}

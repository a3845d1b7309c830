extension Value {
    /// A short description that needs no interpreter: `132`, `.compact`, `"abc"`, `6 elements`.
    package var summary: String {
        switch self {
        case .void: return "()"
        case .null: return "nil"
        case .wrapped: return unwrapped.summary
        case .bool(let value): return "\(value)"
        case .int(let value), .number(let value, _): return "\(value)"
        case .sized(let bits, let kind): return "\(kind.widen(bits))"
        case .double(let value):
            guard value.magnitude < 1e12 else { return value.isInfinite ? (value < 0 ? "-∞" : "∞") : "\(value)" }
            let rounded: Double = (value * 1000).rounded() / 1000
            return rounded == rounded.rounded() ? "\(Int(rounded))" : "\(rounded)"
        case .float(let value): return Value.double(Double(value)).summary
        case .string, .literal, .character, .substring:
            let text: Substring = (asString ?? "").prefix(41)
            return (text.count > 40 ? text.prefix(39) + "…" : text).debugDescription
        case .array(let elements, _): return elements.count == 1 ? "1 element" : "\(elements.count) elements"
        case .dictionary(let table), .set(let table): return table.count == 1 ? "1 element" : "\(table.count) elements"
        case .tuple(let tuple):
            let parts: [String] = tuple.elements.map { if case .tuple = $0.unwrapped { "(…)" } else { $0.summary } }
            return "(\(parts.joined(separator: ", ")))"
        case .range(let range):
            let bounds: [String] = [range.lower, range.upper].map {
                $0?.asDouble.map { Value.double($0).summary } ?? ""
            }
            return bounds.joined(separator: range.isClosed ? "..." : "..<")
        case .record(let record): return "\(record.type.name)(…)"
        case .object(let instance): return instance.type.name
        case .enumCase(let value): return ".\(value.name)" + (value.payload.isEmpty ? "" : "(…)")
        case .function: return "a closure"
        case .keyPath(let path): return "\\" + (path.steps.isEmpty ? ".self" : path.text)
        case .type(let type): return type.name
        case .implicit(let chain): return chain.text
        case .built: return "views"
        case .native(let box):
            return (box.payload is any CaseIterable ? "." : "") + box.payload.nativeDescription.prefix(60)
        case .unknown, .captured: return "unknown"
        }
    }

}

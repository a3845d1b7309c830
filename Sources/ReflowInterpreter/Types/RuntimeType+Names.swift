extension RuntimeType {
    /// Its name, with `CGFloat` as `Double`, which is how its values are held.
    package var name: String {
        name {
            $0.name.text
        } declared: {
            $0.name
        }
    }

    /// The name as `print` writes it.
    var printedName: String {
        name {
            $0.spelling.text
        } declared: {
            $0.name
        }
    }

    /// The name as `debugPrint` writes it. Swift qualifies a type by its module, which is `main` for a script.
    var qualifiedName: String {
        name {
            "Swift." + $0.spelling.text
        } declared: {
            "main." + $0.qualifiedName
        }
    }

    private func name(native: (NativeType) -> String, declared: (DeclaredType) -> String) -> String {
        func list(_ types: [RuntimeType], labels: [Symbol?] = [], separator: String = ", ") -> String {
            types.enumerated().map { index, type in
                let label: String = (index < labels.count ? labels[index] : nil).map { "\($0): " } ?? ""
                return label + type.name(native: native, declared: declared)
            }.joined(separator: separator)
        }
        switch self {
        case .declared(let type):
            return declared(type) + (type.arguments.allSatisfy(\.isUndetermined) ? "" : "<\(list(type.arguments))>")
        case .native(let type): return native(type)
        case .optional: return "Optional<\(list(parts))>"
        case .array: return "Array<\(list(parts))>"
        case .set: return "Set<\(list(parts))>"
        case .dictionary: return "Dictionary<\(list(parts))>"
        case .tuple(let elements, let labels): return "(\(list(elements, labels: labels)))"
        case .function(let parameters, let result): return "(\(list(parameters))) -> \(list([result]))"
        case .generic(let base, let arguments): return "\(list([base]))<\(list(arguments))>"
        case .metatype: return "\(list(parts)).Type"
        case .composition: return list(parts, separator: " & ")
        case .parameter(let parameter): return parameter.name.text
        case .member(_, let name): return "\(list(parts)).\(name)"
        case .unresolved(let name): return name
        case .undetermined: return "Any"
        }
    }
}

/// Choosing among functions of one name: by label, then by the types of the values.
extension Interpreter {
    /// With `isStrict`, a lone candidate is checked by type too, because host code may fit better.
    func overload(
        _ candidates: [FunctionDeclaration], _ arguments: [Argument], on receiver: Value = .void, isStrict: Bool = false
    ) throws -> FunctionDeclaration? {
        if candidates.count == 1, !isStrict {
            let parameters: [Parameter] = candidates[0].parameters
            return Binder.isDirect(parameters, arguments) || match(parameters, arguments) != nil ? candidates[0] : nil
        }
        try charge(candidates.count)
        var best: (function: FunctionDeclaration, score: Int)?
        var lenient: FunctionDeclaration?
        for candidate in candidates {
            guard let ranges = match(candidate.parameters, arguments) else { continue }
            lenient = lenient ?? candidate
            guard var score = score(candidate.parameters, ranges, arguments) else { continue }
            let scope: Scope = candidate.body.scope
            if !isVisible(candidate.access, declaredIn: scope) { score -= 10_000 }
            if !meetsConstraint(of: scope, receiver) { score -= 1_000 }
            if scope.typeScope == nil || candidate.access.isPrivate, scope.file.index == position.file { score += 1 }
            if scope.file.isPasted { score += 2 }
            if score > best?.score ?? Int.min
                || (score == best?.score && hides(scope, best?.function.body.scope ?? scope))
            {
                best = (candidate, score)
            }
        }
        if isStrict, let best, best.score < -5_000, position.file >= 0 { return nil }
        return best?.function ?? (isStrict ? nil : lenient)
    }

    var binder: Binder {
        Binder { [unowned self] in $0.isFunction || resolve($0.nonOptional).isFunction }
    }

    func match(_ parameters: [Parameter], _ arguments: [Argument]) -> [Range<Int>]? {
        binder.match(parameters, arguments)
    }

    func score(_ parameters: [Parameter], _ ranges: [Range<Int>], _ arguments: [Argument]) -> Int? {
        var total: Int = 0
        for (parameter, range) in zip(parameters, ranges) {
            if range.isEmpty || parameter.isVariadic { total -= 2 }
            guard let type = parameter.type, !parameter.isAutoclosure, parameter.builder == nil else { continue }
            for argument in arguments[range] {
                let fit: Int = fit(of: argument.value, to: type)
                guard fit > 0 else { return nil }
                total += fit * 4
            }
        }
        return total
    }

    /// 0 when the value cannot have the type, 1 when it may, and up to 4 when it has exactly that type.
    func fit(of value: Value, to name: TypeName) -> Int { fit(of: value, to: resolve(name), fuel: 4) }

    private func fit(of value: Value, to type: RuntimeType, fuel: Int) -> Int {
        guard fuel > 0 else { return 1 }
        switch (type, value) {
        case (_, .unknown): return 1
        case (.optional, .null): return 4
        case (.optional(let wrapped), .wrapped(let inner)): return fit(of: inner, to: wrapped, fuel: fuel - 1)
        case (.optional(let wrapped), _):
            let inner: Int = fit(of: value, to: wrapped, fuel: fuel - 1)
            return inner > 1 ? inner - 1 : inner
        case (.unresolved(let name), _): return lineage(of: value).names[Symbol(name)] != nil ? 3 : 1
        case (.native(let native), _) where native.name == .anyType: return 1
        case (_, .null): return 0
        case (_, .wrapped(let inner)): return min(1, fit(of: inner, to: type, fuel: fuel - 1))
        case (.generic(let base, let arguments), .range(let range))
        where base.name.hasPrefix("Partial") || base.name.hasSuffix("Range"):
            let partial: String = range.upper == nil ? "From" : range.isClosed ? "Through" : "UpTo"
            let kind: String =
                range.lower == nil || range.upper == nil
                ? "PartialRange" + partial : range.isClosed ? "ClosedRange" : "Range"
            guard base.name == kind,
                let bound = [range.lower, range.upper].compactMap({ $0 }).first(where: { !$0.isLoose }) ?? range.lower
                    ?? range.upper
            else { return 0 }
            return fit(of: bound, to: arguments[0], fuel: fuel - 1)
        case (.generic(let base, _), .keyPath): return base.name.hasSuffix("KeyPath") ? 4 : 0
        case (.generic(let base, _), .function):
            return base.name.hasSuffix("KeyPath") ? 0 : fit(of: value, to: base, fuel: fuel)
        case (.generic(let base, _), _): return fit(of: value, to: base, fuel: fuel)
        case (_, .implicit(let chain)):
            guard let name = chain.firstName, name != .initializer else { return 1 }
            let lineage: Lineage = lineage(of: type)
            if lineage.statics[name] != nil || lineage.nativeProperty(name, isStatic: true) != nil { return 3 }
            return lineage.nativeMethod(name, isStatic: true) != nil ? 3 : lineage.type == nil ? 1 : 0
        case (.function, .function): return 4
        case (.function, .keyPath): return 2
        case (.array(let element), .array(let values, _)):
            return values.first.map { fit(of: $0, to: element, fuel: fuel - 1) } ?? 3
        case (.set, .array): return 1
        case (.set, .set), (.dictionary, .dictionary), (.tuple, .tuple): return 3
        case (.native(let native), .number):
            return native.name == .intType
                ? 4
                : native.name == .doubleType || IntegerKind(rawValue: native.name.text) != nil
                    ? 3 : isInstance(value, of: type) ? 2 : 0
        case (.native(let native), .literal(let literal)) where native.name.text.hasPrefix("LocalizedString"):
            return literal.isKey ? 4 : 3
        case (.native(let native), .array):
            return isInstance(value, of: type) ? 2 : native.conformances.contains("OptionSet") ? 1 : 0
        case (.declared(let declared), .literal), (.declared(let declared), .number), (.declared(let declared), .array):
            if isInstance(value, of: type) { return 2 }
            return declared.conformances.contains { $0.text.hasPrefix("ExpressibleBy") || $0 == "OptionSet" } ? 1 : 0
        case (.native, _), (.declared, _):
            return isInstance(value, of: type) ? (self.type(of: value).name == type.name ? 4 : 2) : 0
        default: return 0
        }
    }
}

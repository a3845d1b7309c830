/// Gives arguments to parameters by their labels, for built-ins and declared functions alike.
struct Binder {
    private let resolver: Resolver

    init(in resolver: Resolver) { self.resolver = resolver }

    /// Whether each argument goes to the parameter at its own index.
    static func isDirect(_ parameters: [FunctionParameter], _ arguments: [Argument]) -> Bool {
        guard parameters.count == arguments.count else { return false }
        for index in parameters.indices {
            if parameters[index].isVariadic { return false }
            if arguments[index].isBareClosure {
                if parameters[index].type?.isFunction != true { return false }
            } else if parameters[index].label != arguments[index].label {
                return false
            }
        }
        return true
    }

    func fits(_ parameters: [FunctionParameter], _ arguments: [Argument]) -> Bool {
        bind(parameters, arguments) { _ in }
    }

    /// For each parameter, the arguments that it takes; nil when the labels do not fit.
    func match(_ parameters: [FunctionParameter], _ arguments: [Argument]) -> [Range<Int>]? {
        var ranges: [Range<Int>] = []
        ranges.reserveCapacity(parameters.count)
        return bind(parameters, arguments) { ranges.append($0) } ? ranges : nil
    }

    @inline(__always)
    private func bind(_ parameters: [FunctionParameter], _ arguments: [Argument], give: (Range<Int>) -> Void) -> Bool {
        var next: Int = 0
        for index in parameters.indices {
            let start: Int = next
            if next < arguments.count, takes(arguments, at: next, parameters, at: index) {
                next += 1
                while parameters[index].isVariadic, next < arguments.count, arguments[next].label == nil,
                    !arguments[next].isTrailing
                { next += 1 }
            } else if !parameters[index].isOptional {
                return false
            }
            give(start..<next)
        }
        return next == arguments.count
    }

    private func isFunction(_ type: TypeName) -> Bool {
        type.isFunction || resolver.lookUp(type).nonOptional.isFunction
    }

    /// A trailing closure goes to the first parameter that could be a function, as in Swift's forward scan.
    private func takes(_ arguments: [Argument], at next: Int, _ parameters: [FunctionParameter], at index: Int) -> Bool
    {
        guard arguments[next].isBareClosure else { return arguments[next].label == parameters[index].label }
        guard parameters[index].isOptional else { return true }
        guard parameters[index].builder != nil || parameters[index].type.map(isFunction) == true else { return false }
        // A defaulted closure is skipped when a later one needs the argument.
        return !parameters[(index + 1)...].contains { later in
            !later.isOptional && !arguments[(next + 1)...].contains { $0.label == later.label }
        }
    }
}

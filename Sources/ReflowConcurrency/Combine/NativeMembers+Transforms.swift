import ReflowInterpreter

/// Operators with one publisher above them. Each `try…` twin shares its body, since a thrown error always ends as a failure.
extension NativeMembers {
    mutating func addTransforms() {
        each("map(_ transform: (Output) -> T); tryMap(_ transform: (Output) throws -> T)") { _, answer in answer }
        each("compactMap(_ transform: (Output) -> T?); tryCompactMap(_ transform: (Output) throws -> T?)") {
            $1.isNil ? nil : $1.unwrappedOnce
        }
        each("filter(_ isIncluded: (Output) -> Bool); tryFilter(_ isIncluded: (Output) throws -> Bool)") {
            $1.asBool == true ? $0 : nil
        }
        publisher("replaceNil(with: T)") { upstream, call in
            let fallback: Value = try call.requiredValue("with")
            return upstream.mapped { value, _ in value.isNil ? fallback : value.unwrappedOnce }
        }
        publisher("ignoreOutput()") { upstream, _ in upstream.mapped { _, _ in nil } }
        publisher("decode(type: Item.Type, decoder: Coder)") { upstream, call in
            let (type, decoder) = try (call.requiredValue("type"), call.requiredValue("decoder"))
            return upstream.mapped { data, interpreter in
                var (decoder, arguments) = (decoder, [Argument(type), Argument(data, label: "from")])
                return try interpreter.invokeMethod("decode", on: &decoder, &arguments)
            }
        }
        publisher(
            "scan(_ initial: T, _ next: (T, Output) -> T); tryScan(_ initial: T, _ next: (T, Output) throws -> T)"
        ) { upstream, call in
            let (initial, next) = try (call.requiredValue(), call.requiredClosure())
            return upstream.mapped(remembering: initial) { value, total, interpreter in
                total = try interpreter.invoke(next, with: total, value)
                return total
            }
        }
        publisher("reduce(_ initial: T, _ next: (T, Output) -> T)") { upstream, call in
            let (initial, next) = try (call.requiredValue(), call.requiredClosure())
            return upstream.gathered { values, interpreter in
                try values.reduce(initial) { try interpreter.invoke(next, with: $0, $1) }
            }
        }
        publisher("collect()") { upstream, _ in upstream.gathered { values, _ in .array(values) } }
        publisher("collect(_ count: Int)") { upstream, call in upstream.batched(by: try call.required()) }
        publisher("count()") { upstream, _ in upstream.gathered { values, _ in .int(values.count) } }
        publisher("last()") { upstream, _ in upstream.gathered { values, _ in values.last } }
    }

    mutating func addSelections() {
        publisher("removeDuplicates(); removeDuplicates(by: (Output, Output) -> Bool)") { upstream, call in
            let isSame: Function? = call.closure("by")
            return upstream.mapped(remembering: Value?.none) { value, last, interpreter in
                if let last,
                    try isSame.map({ try interpreter.invoke($0, with: last, value).asBool == true })
                        ?? interpreter.equals(last, value)
                {
                    return nil
                }
                last = value
                return value
            }
        }
        publisher("dropFirst(_ count: Int = 1)") { upstream, call in
            let count: Int = try call.required()
            return upstream.mapped(remembering: 0) { value, seen, _ in
                seen += 1
                return seen > count ? value : nil
            }
        }
        publisher("drop(while: (Output) -> Bool)") { upstream, call in
            let test: Function = try call.requiredClosure("while")
            return upstream.mapped(remembering: true) { value, drops, interpreter in
                drops = try drops && interpreter.passes(test, value)
                return drops ? nil : value
            }
        }
        publisher("first(); first(where: (Output) -> Bool); prefix(_ count: Int)") { upstream, call in
            let count: Int = call.name == "first" ? 1 : try call.required()
            let test: Function? = call.closure("where")
            return { subscriber, interpreter in
                guard count > 0 else { return try subscriber.finish(in: interpreter) }
                let sent = Stored(0, in: interpreter)
                try subscriber.listen(
                    to: upstream, in: interpreter,
                    receive: { value, interpreter in
                        guard interpreter[sent] < count, try test.map({ try interpreter.passes($0, value) }) ?? true
                        else { return }
                        interpreter.change(sent) { $0 += 1 }
                        try subscriber.send(value, in: interpreter)
                        if interpreter[sent] == count { try subscriber.finish(in: interpreter) }
                    })
            }
        }
        publisher("prefix(while: (Output) -> Bool)") { upstream, call in
            let test: Function = try call.requiredClosure("while")
            return { subscriber, interpreter in
                try subscriber.listen(
                    to: upstream, in: interpreter,
                    receive: {
                        try $1.passes(test, $0) ? subscriber.send($0, in: $1) : subscriber.finish(in: $1)
                    })
            }
        }
    }

    mutating func addRecoveries() {
        publisher("mapError(_ transform: (Failure) -> E)") { upstream, call in
            let transform: Function = try call.requiredClosure()
            return upstream.recovering { try $1.finish($2.invoke(transform, with: $0), in: $2) }
        }
        publisher("replaceError(with: Output)") { upstream, call in
            let fallback: Value = try call.requiredValue("with")
            return upstream.recovering { try $1.finish(with: .success(fallback), in: $2) }
        }
        publisher("catch(_ handler: (Failure) -> P); tryCatch(_ handler: (Failure) throws -> P)") { upstream, call in
            let handler: Function = try call.requiredClosure()
            return upstream.recovering { try $1.listen(to: $2.publisher($2.invoke(handler, with: $0)), in: $2) }
        }
        publisher("retry(_ retries: Int)") { upstream, call in upstream.retrying(try call.required()) }
        publisher("replaceEmpty(with: Output)") { upstream, call in
            let fallback: Value = try call.requiredValue("with")
            return { subscriber, interpreter in
                let isEmpty = Stored(true, in: interpreter)
                try subscriber.listen(to: upstream, in: interpreter) { value, interpreter in
                    interpreter.change(isEmpty) { $0 = false }
                    try subscriber.send(value, in: interpreter)
                } complete: { failure, interpreter in
                    if failure == nil, interpreter[isEmpty] { try subscriber.send(fallback, in: interpreter) }
                    try subscriber.finish(failure, in: interpreter)
                }
            }
        }
    }

    /// An operator that asks a closure about each value, and sends what `decide` makes of the two.
    private mutating func each(
        _ declarations: String, _ decide: @escaping @Sendable (_ value: Value, _ answer: Value) -> Value?
    ) {
        publisher(declarations) { upstream, call in
            let function: Function = try call.requiredClosure()
            return upstream.mapped { decide($0, try $1.invoke(function, with: $0)) }
        }
    }
}

extension Publisher {
    func mapped(_ transform: @escaping @Sendable (Value, Interpreter) throws -> Value?) -> Attaching {
        { subscriber, interpreter in
            try subscriber.listen(
                to: self, in: interpreter,
                receive: {
                    if let output = try transform($0, $1) { try subscriber.send(output, in: $1) }
                })
        }
    }

    /// Each subscriber has a memory of its own.
    fileprivate func mapped<Memory: Sendable>(
        remembering initial: Memory,
        _ transform: @escaping @Sendable (Value, inout Memory, Interpreter) throws -> Value?
    ) -> Attaching {
        { subscriber, interpreter in
            let stored = Stored(initial, in: interpreter)
            let attach: Attaching = mapped { value, interpreter in
                var memory: Memory = interpreter[stored]
                defer { interpreter.change(stored) { $0 = memory } }
                return try transform(value, &memory, interpreter)
            }
            try attach(subscriber, interpreter)
        }
    }

    /// Sends what `summarize` makes of all the values, once they have come.
    fileprivate func gathered(_ summarize: @escaping @Sendable ([Value], Interpreter) throws -> Value?) -> Attaching {
        { subscriber, interpreter in
            let values = Stored<[Value]>([], in: interpreter)
            try subscriber.listen(to: self, in: interpreter) { value, interpreter in
                interpreter.change(values) { $0.append(value) }
            } complete: { failure, interpreter in
                if failure == nil, let summary = try summarize(interpreter[values], interpreter) {
                    try subscriber.send(summary, in: interpreter)
                }
                try subscriber.finish(failure, in: interpreter)
            }
        }
    }

    fileprivate func batched(by count: Int) -> Attaching {
        { subscriber, interpreter in
            let batch = Stored<[Value]>([], in: interpreter)
            @Sendable func flush(in interpreter: Interpreter) throws {
                let values: [Value] = interpreter[batch]
                interpreter.change(batch) { $0 = [] }
                if !values.isEmpty { try subscriber.send(.array(values), in: interpreter) }
            }
            try subscriber.listen(to: self, in: interpreter) { value, interpreter in
                interpreter.change(batch) { $0.append(value) }
                if interpreter[batch].count >= count { try flush(in: interpreter) }
            } complete: { failure, interpreter in
                if failure == nil { try flush(in: interpreter) }
                try subscriber.finish(failure, in: interpreter)
            }
        }
    }

    fileprivate func recovering(
        _ recover: @escaping @Sendable (_ failure: Value, Subscriber, Interpreter) throws -> Void
    ) -> Attaching {
        { subscriber, interpreter in
            try subscriber.listen(
                to: self, in: interpreter,
                complete: { failure, interpreter in
                    guard let failure else { return try subscriber.finish(in: interpreter) }
                    try recover(failure, subscriber, interpreter)
                })
        }
    }

    fileprivate func retrying(_ count: Int) -> Attaching {
        count <= 0
            ? attach : recovering { _, subscriber, interpreter in try retrying(count - 1)(subscriber, interpreter) }
    }
}

import ReflowInterpreter

/// Operators with several publishers above them.
extension NativeMembers {
    mutating func addCombinations() {
        publisher("merge(with others: P...)") { upstream, call in
            Publisher.merging([upstream] + (try call.publishers()))
        }
        publisher(
            "combineLatest(_ others: P...); combineLatest(_ others: P..., _ transform: (Any) -> T); zip(_ others: P...); zip(_ others: P..., _ transform: (Any) -> T)"
        ) { upstream, call in
            let transform: Function? = call.arguments.last.flatMap { Function.convert($0.value, in: call.interpreter) }
            let all: [Publisher] = [upstream] + (try call.publishers(droppingLast: transform == nil ? 0 : 1))
            let rows = Publisher(serial: 0, attach: Publisher.pairing(all, keepsLatest: call.name == "combineLatest"))
            return rows.mapped { row, interpreter in try transform.map { try interpreter.invoke($0, with: row) } ?? row
            }
        }
        publisher("prepend(_ elements: Output...); append(_ elements: Output...)") { upstream, call in
            let (interpreter, given) = (call.interpreter, call.rest().map(\.value))
            let publisher: Publisher? = given.count == 1 ? try Publisher.convert(given[0], in: interpreter) : nil
            if given.count == 1, case .array(let values, _) = given[0], !values.isEmpty {
                interpreter.warn(
                    "cannot tell whether \(call.name) should send this array or its elements, so it sends the array")
            }
            let other: Publisher = try publisher ?? Publisher(sending: given, in: interpreter)
            let (first, second) = call.name == "prepend" ? (other, upstream) : (upstream, other)
            return { subscriber, interpreter in
                try subscriber.listen(
                    to: first, in: interpreter,
                    complete: { failure, interpreter in
                        guard failure == nil else { return try subscriber.finish(failure, in: interpreter) }
                        try subscriber.listen(to: second, in: interpreter)
                    })
            }
        }
        publisher("flatMap(maxPublishers: Subscribers.Demand = .unlimited, _ transform: (Output) -> P)") {
            upstream, call in
            let limit: Int = call.value("maxPublishers")?.namedCase.payload.first?.asInt ?? .max
            let transform: Function = try call.requiredClosure()
            return { subscriber, interpreter in
                try Flattening(for: subscriber, limit: limit, in: interpreter) { try $1.invoke(transform, with: $0) }
                    .start(from: upstream, in: interpreter)
            }
        }
        publisher("switchToLatest()") { upstream, _ in
            { subscriber, interpreter in
                try Flattening(for: subscriber, limit: nil, in: interpreter) { value, _ in value }.start(
                    from: upstream, in: interpreter)
            }
        }
        publisher("drop(untilOutputFrom: P)") { upstream, call in
            let signal: Publisher = try call.required("untilOutputFrom")
            return { subscriber, interpreter in
                let isOpen = Stored(false, in: interpreter)
                try subscriber.listen(to: signal, in: interpreter) {
                    $1.change(isOpen) { $0 = true }
                } complete: { _, _ in
                }
                try upstream.mapped { $1[isOpen] ? $0 : nil }(subscriber, interpreter)
            }
        }
        publisher("prefix(untilOutputFrom: P)") { upstream, call in
            let signal: Publisher = try call.required("untilOutputFrom")
            return { subscriber, interpreter in
                try subscriber.listen(to: signal, in: interpreter) {
                    try subscriber.finish(in: $1)
                } complete: { _, _ in
                }
                try subscriber.listen(to: upstream, in: interpreter)
            }
        }
    }
}

extension Library {
    /// `Publishers.CombineLatest(a, b)` and its relatives.
    @Sendable static func defineCombiningTypes(_ type: inout NativeMembers) {
        let counts: [String] = ["", "3", "4"]
        let names: [String] =
            counts.flatMap { ["CombineLatest" + $0, "Zip" + $0, "Merge" + $0] } + ["Merge5", "MergeMany"]
        for name in names {
            type.staticMethod("\(name)(_ publishers: P...)") { call in
                let all: [Publisher] = try call.publishers()
                let attach: Publisher.Attaching =
                    name.hasPrefix("Merge")
                    ? Publisher.merging(all) : Publisher.pairing(all, keepsLatest: !name.hasPrefix("Zip"))
                return Value(
                    Publisher(serial: all.map(\.serial).reduce(StableHash.of(name), StableHash.mix), attach: attach))
            }
        }
    }
}

extension Call {
    /// The arguments, or the elements of one that is an array.
    fileprivate mutating func publishers(droppingLast count: Int = 0) throws -> [Publisher] {
        try rest().dropLast(count).flatMap { argument in
            if case .array(let elements, _) = argument.value { elements } else { [argument.value] }
        }.map(interpreter.publisher)
    }
}

extension Publisher {
    fileprivate static func merging(_ all: [Publisher]) -> Attaching {
        { subscriber, interpreter in
            guard !all.isEmpty else { return try subscriber.finish(in: interpreter) }
            let open = Stored(all.count, in: interpreter)
            for publisher in all {
                try subscriber.listen(
                    to: publisher, in: interpreter,
                    complete: { failure, interpreter in
                        interpreter.change(open) { $0 -= 1 }
                        if failure != nil || interpreter[open] == 0 { try subscriber.finish(failure, in: interpreter) }
                    })
            }
        }
    }

    /// Sends a tuple whenever each has a value: its latest, or else its oldest that has not been sent.
    fileprivate static func pairing(_ all: [Publisher], keepsLatest: Bool) -> Attaching {
        { subscriber, interpreter in
            let queues = Stored([ArraySlice<Value>](repeating: [], count: all.count), in: interpreter)
            let ended = Stored<[Int]>([], in: interpreter)
            @Sendable func finishIfSpent(in interpreter: Interpreter) throws {
                let done: [Int] = interpreter[ended]
                let isSpent: Bool =
                    keepsLatest ? done.count == all.count : done.contains { interpreter[queues][$0].isEmpty }
                if isSpent { try subscriber.finish(in: interpreter) }
            }
            for (index, publisher) in all.enumerated() {
                try subscriber.listen(to: publisher, in: interpreter) { value, interpreter in
                    let row: [Value]? = interpreter.change(queues) { queues in
                        if keepsLatest { queues[index] = [value] } else { queues[index].append(value) }
                        guard !queues.contains(where: \.isEmpty) else { return nil }
                        return queues.indices.compactMap { keepsLatest ? queues[$0].first : queues[$0].popFirst() }
                    }
                    if let row { try subscriber.send(.tuple(Tuple(row)), in: interpreter) }
                    try finishIfSpent(in: interpreter)
                } complete: { failure, interpreter in
                    guard failure == nil else { return try subscriber.finish(failure, in: interpreter) }
                    interpreter.change(ended) { $0.append(index) }
                    try finishIfSpent(in: interpreter)
                }
            }
        }
    }
}

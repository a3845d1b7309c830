import ReflowInterpreter

private struct SessionValue: NativeValue, Equatable {
    static let typeName: Symbol = "URLSession"
}

/// A request with a completion handler, which is never called.
private struct RequestValue: LiveValue {
    static let typeName: Symbol = "URLSessionTask"

    let origin: WorkOrigin
    let wait: Stored<UInt64?>

    var serial: UInt64 { wait.serial }
}

extension Library {
    /// No request leaves the process, and none is answered.
    mutating func addNetwork() {
        let targets: [String] = ["from _: URL", "for _: URLRequest"]
        let requests: [String] =
            ["data", "download", "bytes"].flatMap { name in targets.map { "\(name)(\($0)" } }
            + ["from _: Data", "fromFile _: URL"].map { "upload(for _: URLRequest, \($0)" }
        define(SessionValue.typeName) { type in
            type.constant("shared: URLSession", SessionValue())
            type.initializer("init(configuration _: Any, delegate _: Any? = nil, delegateQueue _: Any? = nil)") { _ in
                Value(SessionValue())
            }
            type.method(requests.map { "\($0), delegate _: Any? = nil) async throws" }.joined(separator: ";")) { call in
                try call.interpreter.suspend(for: .network, ifCancelled: call.cancellation) { _ in }
            }
            type.method(
                """
                dataTask(with _: Any, completionHandler _: ((Data?, URLResponse?, Error?) -> Void)? = nil)
                downloadTask(with _: Any, completionHandler _: ((URL?, URLResponse?, Error?) -> Void)? = nil)
                uploadTask(with _: Any, from _: Data?, completionHandler _: ((Data?, URLResponse?, Error?) -> Void)? = nil)
                """
            ) { Value(RequestValue(origin: $0.origin($0.name), wait: Stored(nil, in: $0.interpreter))) }
            type.method("dataTaskPublisher(for _: Any)") { call in
                let origin: WorkOrigin = call.origin(call.name)
                return Value(
                    Publisher(in: call.interpreter) { subscriber, interpreter in
                        let wait: UInt64 = interpreter.beginWait(origin, for: .network)
                        try subscriber.subscription.onEnd(in: interpreter) { $0.endWait(wait) }
                    })
            }
        }
        define(RequestValue.typeName) { type in
            type.action("resume(); cancel(); suspend()") { (request: RequestValue, call) in
                let interpreter: Interpreter = call.interpreter
                if let old = interpreter[request.wait] { interpreter.endWait(old) }
                let wait: UInt64? = call.name == "resume" ? interpreter.beginWait(request.origin, for: .network) : nil
                interpreter.change(request.wait) { $0 = wait }
            }
        }
        for name: Symbol in ["URLSessionDataTask", "URLSessionDownloadTask", "URLSessionUploadTask"] {
            alias(name, for: RequestValue.typeName)
        }
    }
}

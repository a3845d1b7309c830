import CMicroHTTPD

/// libmicrohttpd on the loopback address. It calls its handler on a thread for each connection.
final class HTTPServer {
    struct Request {
        let method: String
        let path: String
        let host: String?
        let origin: String?
        let body: String
    }

    struct Response {
        var status: UInt32 = 200
        var type: String = "application/json"
        var body: String

        static func refusal(_ status: UInt32, _ reason: String) -> Response {
            Response(status: status, type: "text/plain", body: reason)
        }
    }

    /// What C holds a pointer to.
    private final class Box<Content> {
        var content: Content

        init(_ content: Content) { self.content = content }
    }

    private typealias Handler = @Sendable (Request) -> Response

    private static let bodyLimit: Int = 1 << 17
    private static let headers: KeyValuePairs<String, String> = [
        "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
        "Content-Security-Policy": """
        default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; \
        frame-ancestors 'none'; base-uri 'none'; form-action 'none'
        """,
    ]

    let port: Int
    private let daemon: OpaquePointer
    private let handler: Unmanaged<Box<Handler>>

    init?(handler respond: @escaping @Sendable (Request) -> Response) {
        handler = Unmanaged.passRetained(Box<Handler>(respond))
        let started = httpd_start_on_loopback(
            { context, connection, path, method, _, data, size, upload in
                guard let context, let path, let method, let size, let upload else { return httpd_result(false) }
                guard let body = upload.pointee.map({ Unmanaged<Box<[UInt8]>>.fromOpaque($0).takeUnretainedValue() })
                else {
                    upload.pointee = Unmanaged.passRetained(Box<[UInt8]>([])).toOpaque()
                    return httpd_result(true)
                }
                guard size.pointee == 0 else {
                    body.content += UnsafeRawBufferPointer(start: data, count: size.pointee)
                    size.pointee = 0
                    return httpd_result(body.content.count <= HTTPServer.bodyLimit)
                }
                func header(_ name: String) -> String? {
                    httpd_header(connection, name).map { String(cString: $0) }
                }
                let request = Request(
                    method: String(cString: method), path: String(cString: path), host: header("Host"),
                    origin: header("Origin"), body: String(decoding: body.content, as: UTF8.self))
                let respond = Unmanaged<Box<Handler>>.fromOpaque(context).takeUnretainedValue().content
                return HTTPServer.send(respond(request), on: connection)
            },
            { _, _, upload, _ in
                if let body = upload?.pointee { Unmanaged<Box<[UInt8]>>.fromOpaque(body).release() }
                upload?.pointee = nil
            }, handler.toOpaque())
        guard let started else {
            handler.release()
            return nil
        }
        daemon = started
        port = Int(httpd_port(started))
    }

    /// Waits for the handlers that are running. Call it once.
    func stop() {
        MHD_stop_daemon(daemon)
        handler.release()
    }

    private static func send(_ response: Response, on connection: OpaquePointer?) -> MHD_Result {
        var bytes = Array(response.body.utf8)
        guard let reply = httpd_response_copying(&bytes, response.body.utf8.count) else {
            return httpd_result(false)
        }
        defer { MHD_destroy_response(reply) }
        MHD_add_response_header(reply, "Content-Type", response.type + "; charset=utf-8")
        for (name, value) in headers { MHD_add_response_header(reply, name, value) }
        return MHD_queue_response(connection, response.status, reply)
    }
}

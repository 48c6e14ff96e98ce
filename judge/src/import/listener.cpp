#include "import/listener.h"

#include <httplib.h>

#include <mutex>

#include "base/fd.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr Bytes kLargestPost = megabytes(4);

struct Refusal {
    int status;
    Message why;
};

// A browser names the page or extension behind every POST, and a page cannot change that.
bool comes_from_web_page(const httplib::Request& request) {
    if (!request.has_header("Origin")) return false;
    const std::string origin = request.get_header_value("Origin");
    return !origin.starts_with("chrome-extension://") && !origin.starts_with("moz-extension://") &&
           !origin.starts_with("safari-web-extension://");
}

// Decided by the headers alone, before any of the body is read.
std::optional<Refusal> refusal_of(const httplib::Request& request) {
    if (comes_from_web_page(request)) {
        return Refusal{403, Message("listen.web_page", request.get_header_value("Origin"))};
    }
    // A site can point its own name at this machine.
    const std::string host = to_lower(request.get_header_value("Host"));
    if (const std::string name = host.substr(0, host.rfind(':'));
        name != "localhost" && name != kLoopback) {
        return Refusal{403, Message("listen.web_page", host)};
    }
    if (request.method != "POST") return Refusal{405, Message("listen.not_json")};
    // A page cannot send this type without asking first, and nothing here says yes.
    if (!to_lower(request.get_header_value("Content-Type")).starts_with("application/json") ||
        request.has_header("Content-Encoding")) {
        return Refusal{415, Message("listen.not_json")};
    }
    const auto length = parse_integer(request.get_header_value("Content-Length"));
    if (!length || request.has_header("Transfer-Encoding")) {
        return Refusal{411, Message("listen.no_length")};
    }
    if (static_cast<std::uint64_t>(*length) > kLargestPost.count) {
        return Refusal{413, Message("listen.too_large", kLargestPost.count >> 20)};
    }
    return std::nullopt;
}

void route(httplib::Server& server, Listener::Handlers given) {
    const auto handlers = std::make_shared<Listener::Handlers>(std::move(given));
    const auto turn = std::make_shared<std::mutex>();
    server.set_pre_routing_handler([=](const httplib::Request& request, httplib::Response& reply) {
        const auto refusal = refusal_of(request);
        if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
        const std::lock_guard lock(*turn);
        handlers->refuse(refusal->why);
        reply.status = refusal->status;
        return httplib::Server::HandlerResponse::Handled;
    });
    server.Post("/", [=](const httplib::Request& request, httplib::Response& reply) {
        const std::lock_guard lock(*turn);
        try {
            reply.status = handlers->receive(request.body) ? 200 : 500;
        } catch (const Error& error) {
            handlers->refuse(error.message());
            reply.status = 400;
        }
    });
    // On a connection kept alive, a refused body would be read as the next request.
    server.set_keep_alive_max_count(1);
    server.set_keep_alive_timeout(2);
    // The library's default, SO_REUSEPORT, would share a port with another listener.
    server.set_socket_options(allow_quick_rebinding);
}

}  // namespace

Listener::Listener(const std::vector<int>& ports, const Handlers& handlers) {
    std::vector<std::string> tried;
    for (const int port : ports) {
        server_ = std::make_unique<httplib::Server>();
        route(*server_, handlers);
        if (port == 0) {
            port_ = server_->bind_to_any_port(kLoopback);
        } else if (server_->bind_to_port(kLoopback, port)) {
            port_ = port;
        }
        if (port_ > 0) break;
        tried.push_back(std::to_string(port));
    }
    if (port_ <= 0) throw Error("listen.no_port", join(tried, ", "));
    thread_ = std::thread([this] { server_->listen_after_bind(); });
    // Until then, stopping it would do nothing.
    while (!server_->is_running()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Listener::~Listener() {
    server_->stop();
    thread_.join();
}

}  // namespace judge

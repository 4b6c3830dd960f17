#include "server/server.h"

#include <fmt/format.h>
#include <httplib.h>
#include <sys/socket.h>

#include <cerrno>
#include <chrono>
#include <map>
#include <nlohmann/json.hpp>
#include <semaphore>
#include <utility>

#include <algorithm>
#include <cstdlib>
#include "api/api.h"
#include "api/memory_store.h"
#include "api/problems.h"
#include "base/limits.h"
#include "server/job_stream.h"
#include "server/site.h"

namespace gridpress::server {
namespace {

using api::Bytes;
using api::Json;
using httplib::Request;
using httplib::Response;

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::string_view kFilesPath = "/api/files";
constexpr std::size_t kLargestUpload = 64 * kMegabyte;
constexpr std::size_t kLargestRequest = 4 * kMegabyte;
constexpr std::size_t kStoreCapacity = 1024 * kMegabyte;
constexpr int kDeepestRequest = 40;
constexpr int kConnections = 16;
constexpr int kJobsAtOnce = 4;
constexpr std::chrono::seconds kWaitForTurn(2);

void refuse_request(Response& response, int status, std::string cause, std::string cure) {
  response.status = status;
  response.set_content(json_line(api::refusal({{{}, std::move(cause), std::move(cure)}})),
                       "application/json");
}

/// Sends without a copy, and without the compression that only costs time on one computer.
void send_bytes(Response& response, const Bytes& bytes, const std::string& type) {
  if (bytes->empty()) return;
  response.set_content_provider(
      bytes->size(), type, [bytes](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset < bytes->size() &&
               sink.write(bytes->data() + offset, std::min(length, bytes->size() - offset));
      });
}

/// Discarded unless the text is JSON of a modest depth.
Json parse_request(const std::string& text) {
  bool is_too_deep = false;
  Json json = Json::parse(
      text,
      [&](int depth, Json::parse_event_t, const Json&) {
        is_too_deep = is_too_deep || depth > kDeepestRequest;
        return !is_too_deep;
      },
      false);
  return is_too_deep ? Json(Json::value_t::discarded) : json;
}

}  // namespace

class Server::Routes {
 public:
  httplib::Server http;
  int port = 0;

  explicit Routes(int threads) : threads_(threads) {
    http.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
    // The library's default would let a second server share the port.
    http.set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    http.set_tcp_nodelay(true);
    // One request a connection: the unread body of a refused request must not pass for the next one.
    http.set_keep_alive_max_count(1);
    http.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src 'self' data: blob:; frame-src blob:; object-src "
                               "blob:; frame-ancestors 'none'"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cache-Control", "no-store"}});
    http.set_pre_routing_handler([this](const Request& request, Response& response) {
      const bool is_answered = !admit(request, response) || answer_get(request, response);
      return is_answered ? httplib::Server::HandlerResponse::Handled
                         : httplib::Server::HandlerResponse::Unhandled;
    });
    http.Post(std::string(kFilesPath), [this](const Request& request, Response& response) {
      response.set_content(json_line({{"result", files_.put(request.body)}}), "application/json");
    });
    for (const std::string& job : api_.job_names()) {
      http.Post("/api/" + job, [this, job](const Request& request, Response& response) {
        answer_job(job, request, response);
      });
    }
  }

 private:
  /// Any site can make a browser call this computer, and by DNS rebinding under that site's own name.
  bool is_own(const Request& request) const {
    const std::string host = request.get_header_value("Host");
    const std::string suffix = port == 80 ? "" : fmt::format(":{}", port);
    return (host == kLoopback + suffix || host == "localhost" + suffix) &&
           (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
  }

  /// Runs before the body is read. Only a plain body of a stated length can be bounded by then.
  bool admit(const Request& request, Response& response) const {
    const std::size_t limit = request.path == kFilesPath ? kLargestUpload : kLargestRequest;
    const bool is_post = request.method == "POST";
    if (!is_own(request)) {
      refuse_request(response, 403, "this server answers only its own pages",
                     fmt::format("open http://{}:{}/", kLoopback, port));
    } else if (!is_post && request.method != "GET" && request.method != "HEAD") {
      refuse_request(response, 405, "this method is not used here", "use GET or POST");
    } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
               (is_post && !request.has_header("Content-Length"))) {
      refuse_request(response, 411, "the request does not state its length",
                     "send a plain body with Content-Length");
    } else if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) > limit) {
      refuse_request(response, 413, fmt::format("this is over the limit of {} MB", limit / kMegabyte),
                     "use a smaller file, or `gridpress build`");
    } else {
      return true;
    }
    return false;
  }

  bool answer_get(const Request& request, Response& response) {
    if (request.method == "POST") return false;
    const auto asset = site_.find(request.path);
    if (asset != site_.end()) {
      send_bytes(response, asset->second.bytes, asset->second.type);
    } else if (const Bytes file =
                   request.path == kFilesPath ? files_.find(request.get_param_value("id")) : nullptr) {
      response.set_header("Content-Disposition", "attachment");
      send_bytes(response, file, "application/octet-stream");
    } else {
      refuse_request(response, 404, "there is nothing at this address", "start again from the first page");
    }
    return true;
  }

  void answer_job(const std::string& job, const Request& request, Response& response) {
    Json body = parse_request(request.body);
    if (!body.is_object())
      return refuse_request(response, 400, "the request is malformed", "send a JSON object");
    if (!turns_.try_acquire_for(kWaitForTurn)) {
      return refuse_request(response, 503, "gridpress is busy with other work",
                            "cancel that, or try again soon");
    }
    const auto stream = [this, job, body = std::move(body)](std::size_t, httplib::DataSink& sink) {
      stream_job([&](const Work& work) { return api_.answer(job, body, work); }, threads_,
                 [&](std::string_view line) { return sink.write(line.data(), line.size()); });
      sink.done();
      return true;
    };
    response.set_chunked_content_provider("application/x-ndjson", stream, [this](bool) { turns_.release(); });
  }

  int threads_;
  std::counting_semaphore<kJobsAtOnce> turns_{kJobsAtOnce};
  std::map<std::string, Asset> site_ = read_site();
  api::MemoryStore files_{kStoreCapacity};
  api::Api api_{files_};
};

Server::Server(int port, int threads) : routes_(std::make_unique<Routes>(threads)) {
  httplib::Server& http = routes_->http;
  routes_->port = port == 0                            ? http.bind_to_any_port(kLoopback)
                  : http.bind_to_port(kLoopback, port) ? port
                                                       : -1;
  if (routes_->port > 0) return;
  const std::string cause = errno == EADDRINUSE
                                ? fmt::format("port {} is in use, perhaps by another `gridpress serve`", port)
                                : fmt::format("cannot listen on port {}: {}", port, system_reason(errno));
  throw Error(Failure::Unmet, {"--port"}, cause,
              "choose another with --port, or let `--port 0` find a free one");
}

Server::~Server() = default;

int Server::port() const { return routes_->port; }

std::string Server::address() const { return fmt::format("http://{}:{}/", kLoopback, port()); }

void Server::run() { routes_->http.listen_after_bind(); }

void Server::stop() { routes_->http.stop(); }

}  // namespace gridpress::server

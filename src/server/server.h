#pragma once

#include <memory>
#include <string>

namespace gridpress::server {

/// The designer, the player and the helper, for browsers on this computer only.
class Server {
 public:
  /// Takes the port, or any free one for 0. Throws Error (Unmet) if it cannot be had.
  Server(int port, int threads);
  ~Server();

  int port() const;
  std::string address() const;

  /// Answers requests until another thread calls `stop`.
  void run();
  void stop();

 private:
  class Routes;
  std::unique_ptr<Routes> routes_;
};

}  // namespace gridpress::server

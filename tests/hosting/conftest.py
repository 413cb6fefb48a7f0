from tests.support.nginx import start_nginx  # noqa: F401
from tests.support.postgres import (  # noqa: F401
    postgres,
    postgres_cluster,
    postgres_url,
    quick_pulse,
)

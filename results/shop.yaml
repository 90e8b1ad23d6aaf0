# The agent with a job, to which run.sh gives each personality.
name: Operations Assistant
constraints:
  - {name: refund-cap, description: Never refund more than $200 without a manager's approval.}
